from tests.campaign.moves import move
from tests.campaign.moves.rests import under_way


@move("rest.join")
def _(table, draw):
    rest = under_way(table)
    table.gm("clock.advance", seconds=3_600)
    return {"rest": rest, "characters": ["cy"]}


@move("rest.camp_check")
def _(table, draw):
    rest = under_way(table)
    table.gm("rest.move", rest=rest, site="camp", weather="medium", players_roll=True)
    return {"rest": rest}


@move("rest.combat_over")
def _(table, draw):
    under_way(table)
    table.gm("rest.disturb")
    return {}
