from urllib.parse import parse_qs, urlsplit

from sqlalchemy import select

from companion.store import tables
from companion.store.credentials import new_pairing_code, new_token
from tests.server.talk import ZANNA, ask, until


async def result(socket, command, **args):
    return (await ask(socket, command, args))["result"]


async def test_one_link_is_revoked_and_the_same_players_other_still_works(site):
    gm = await site.enter()
    await ask(gm, "character.sync", ZANNA)
    lost, kept = [(await result(gm, "user.invite", user="ann"))["token"] for _ in range(2)]
    phone, _ = await site.knock(token=lost)
    listed = await result(gm, "access.list")
    assert [each["user"] for each in listed["tokens"]] == ["gm", "ann", "ann"]
    assert listed["players"] == [{"user": "ann", "characters": ["Zanna"]}]
    revoking = {"id": listed["tokens"][1]["id"]}
    for name, args in [("access.list", {}), ("access.revoke", revoking)]:
        assert (await ask(phone, name, args))["code"] == "auth.gm_only"

    await ask(gm, "access.revoke", revoking)

    assert (await until(phone, "refusal"))["code"] == "auth.revoked"
    assert (await site.knock(token=kept))[1]["type"] == "welcome"
    assert (await ask(gm, "access.revoke", revoking))["code"] == "access.unknown"


async def test_a_gm_cannot_revoke_another_campaigns_token(site):
    other = site.directory.admit(site.directory.create_campaign("Other"))

    answer = await ask(await site.enter(), "access.revoke", {"id": other.token_id})

    assert answer["code"] == "access.unknown"
    assert not site.directory.find(other.campaign, other.token).revoked


async def test_pairing_again_keeps_only_the_users_own_working_gm_token(site):
    directory, campaign = site.directory, site.campaign

    def kept(held):
        return (
            directory.pair(directory.issue(campaign, new_pairing_code()), "gm", held).token == held
        )

    own = directory.admit(campaign).token
    assert kept(own)
    assert not kept(directory.issue(campaign, new_token("gm", "player")))
    assert not kept(directory.issue(campaign, new_token("script:bot", "gm")))
    assert not kept(directory.admit(directory.create_campaign("Other")).token)
    directory.revoke(campaign)
    assert not kept(own)


async def test_a_links_token_is_in_its_fragment_and_is_never_stored(site):
    gm = await site.enter()
    invited = await result(gm, "user.invite", user="ann", address="https://games.test/companion/")
    script = await result(gm, "access.script_token", name="Dice bot")

    link = urlsplit(invited["link"])
    assert (link.path, link.query) == ("/companion/", "")
    assert parse_qs(link.fragment) == {"campaign": [site.campaign], "token": [invited["token"]]}
    _, welcome = await site.knock(token=script["token"])
    assert welcome["user"] == {"id": "script:Dice bot", "role": "gm"}
    with site.engine.connect() as connection:
        stored = str([connection.execute(select(t)).all() for t in tables.metadata.sorted_tables])
    assert [s for s in (invited["token"], script["token"], "svg") if s in stored] == []
