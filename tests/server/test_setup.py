import time

import pytest

from companion.store.credentials import new_pairing_code, new_token
from companion.store.setup import FIRST_CAMPAIGN, Setup
from tests.server.talk import ask


@pytest.fixture
def setup(site):
    return Setup(site.engine)


async def post(site, step, status=200, **body):
    answer = await site.http.post(f"/setup/{step}", json=body)
    assert answer.status == status, await answer.text()
    return await answer.json()


async def key_for(site, setup):
    return (await post(site, "enter", link=setup.new_link()))["key"]


async def test_a_link_works_once_and_its_key_until_it_has_made_a_campaign(site, setup):
    link = setup.new_link()
    key = (await post(site, "enter", link=link))["key"]
    await post(site, "enter", 403, link=link)

    await post(site, "create", 400, key=key, name="  ")
    made = await post(site, "create", key=key, name=" The Sunless Coast ")

    assert made["name"] == "The Sunless Coast"
    assert site.directory.find(made["campaign"], made["token"]).role == "gm"
    await post(site, "create", 403, key=key, name="Another")


async def test_no_other_secret_sees_or_makes_anything(site, setup):
    code = site.directory.issue(site.campaign, new_pairing_code())
    closed = await key_for(site, setup)
    setup.close()
    for key in ("guess", code, code.replace("-", ""), site.token(), setup.new_link(), closed):
        await post(site, "campaigns", 403, key=key)
        await post(site, "sample", 403, key=key)
        await post(site, "create", 403, key=key, name="Mine")
        await post(site, "open", 403, key=key, campaign=site.campaign)
    await post(site, "enter", 403, link=code.replace("-", ""))

    assert [each.name for each in site.directory.campaigns()] == ["Voyage"]


async def test_a_link_expires(site, setup, monkeypatch):
    with monkeypatch.context() as long_ago:
        long_ago.setattr("time.time", lambda: 0)
        link = setup.new_link()
    await post(site, "enter", 403, link=link)


async def test_the_first_starts_campaign_becomes_the_gms_own_and_its_code_still_pairs(site, setup):
    first = site.directory.create_campaign(FIRST_CAMPAIGN)
    code = site.directory.issue(first, new_pairing_code())
    key = await key_for(site, setup)
    await post(site, "sample", key=key)
    listed = (await post(site, "campaigns", key=key))["campaigns"]

    made = await post(site, "create", key=key, name="Tides")

    just_now = pytest.approx(time.time(), abs=600)
    assert listed == [{"id": site.campaign, "name": "Voyage", "created_at": just_now}]
    assert [each.name for each in site.directory.campaigns()] == [
        "Voyage",
        "Tides",
        "Sample voyage",
    ]
    assert site.directory.pair(code, "gm").campaign == made["campaign"]


async def test_a_first_campaign_that_is_in_use_is_opened_and_never_taken_over(site, setup):
    first = site.directory.create_campaign(FIRST_CAMPAIGN)
    site.directory.admit(first)

    made = await post(site, "create", key=await key_for(site, setup), name="Tides")
    key = await key_for(site, setup)
    await post(site, "open", 404, key=key, campaign="nowhere")
    opened = await post(site, "open", key=key, campaign=first)

    assert made["campaign"] != first
    assert (opened["campaign"], opened["name"]) == (first, FIRST_CAMPAIGN)


async def test_there_is_one_sample_and_it_keeps_what_was_played(site, setup):
    key = await key_for(site, setup)
    sample = await post(site, "sample", key=key)
    socket, _ = await site._replace(campaign=sample["campaign"]).knock(token=sample["token"])
    await ask(socket, "clock.advance", {"seconds": 60})

    again = await post(site, "sample", key=key)

    _, welcome = await site._replace(campaign=sample["campaign"]).knock(token=again["token"])
    state = welcome["state"]
    assert (len(state["characters"]), len(state["vehicles"])) == (3, 2)
    assert state["campaign"]["clock"]["now"] == 60


async def test_the_sample_starts_again_and_no_other_campaign_does(site, setup):
    played = await post(site, "sample", key=await key_for(site, setup))
    as_gm = {"campaign": played["campaign"], "token": played["token"]}
    socket, first = await site._replace(campaign=played["campaign"]).knock(token=played["token"])
    await ask(socket, "clock.advance", {"seconds": 60})

    fresh = await post(site, "reset", **as_gm)

    _, welcome = await site._replace(campaign=fresh["campaign"]).knock(token=fresh["token"])
    assert welcome["state"]["campaign"]["clock"] == first["state"]["campaign"]["clock"]
    await post(site, "reset", 403, **as_gm)
    await post(site, "reset", 403, campaign=site.campaign, token=site.token())
    assert [each.id for each in site.directory.campaigns()] == [site.campaign, fresh["campaign"]]


async def test_a_gm_makes_a_campaign_for_another_world(site, setup):
    player = site.directory.issue(site.campaign, new_token("ann", "player"))
    sample = await post(site, "sample", key=await key_for(site, setup))
    for campaign, token in ((site.campaign, player), (sample["campaign"], sample["token"])):
        await post(site, "another", 403, campaign=campaign, token=token, name="Tides")

    asked = {"campaign": site.campaign, "token": site.token(), "name": "Tides"}
    lost, made = [await post(site, "another", **asked) for _ in range(2)]

    assert site.directory.pair(lost["code"], "gm") is None
    pairing = site.directory.pair(made["code"], "gm")
    assert pairing.name == "Tides"
    site.directory.revoke(pairing.campaign)
    await post(site, "another", 409, **asked)  # once entered, it is never handed out again


async def test_a_name_that_is_taken_is_refused_and_spends_no_key(site, setup):
    key = await key_for(site, setup)

    await post(site, "another", 409, campaign=site.campaign, token=site.token(), name="Voyage")
    await post(site, "create", 409, key=key, name=" voyage")

    assert (await post(site, "create", key=key, name="Tides"))["name"] == "Tides"


async def test_a_gm_learns_that_a_code_is_used_and_cannot_guess_at_others(open_site):
    site = await open_site(failed_sign_ins=1)
    code = site.directory.issue(site.campaign, new_pairing_code())
    asked = {"campaign": site.campaign, "token": site.token(), "code": code}

    await post(site, "code", 403, **asked | {"token": site.token("ann")})
    assert [await post(site, "code", **asked) for _ in range(3)] == [{"state": "unused"}] * 3
    assert site.directory.pair(code, "gm")
    assert await post(site, "code", **asked) == {"state": "spent"}
    await post(site, "code", 429, **asked)
