from concurrent.futures import ThreadPoolExecutor
from time import sleep
from urllib.parse import quote

import pytest

from logic_solver.server.folder import Folder
from logic_solver.server.refusals import Refusal
from tests.games import EXAMPLES, OPENING, case
from tests.pile_games.logs import HEARTS
from tests.server.clients import Keeper, Party, message_in

FINISHED = (EXAMPLES / "club" / "friday.logic").read_text(encoding="utf-8")


@pytest.fixture
def outside(site):
    file = site.folder.parent / "outside.logic"
    file.write_text(OPENING)
    yield file
    assert file.read_text() == OPENING
    assert sorted(path.name for path in file.parent.iterdir()) == ["games", "outside.logic"]


def test_no_name_or_link_leads_outside_the_folder_or_to_what_is_no_log(site, outside):
    (site.folder / "link.logic").symlink_to(outside)
    (site.folder / "2030-01-01.logic").symlink_to(outside.with_name("new.logic"))
    (site.folder / "inner.logic").mkdir()
    for name in ("notes.txt", ".hidden.logic", "inner.logic/a.logic"):
        (site.folder / name).write_text(OPENING)
    names = ["../outside.logic", "..\\outside.logic", str(outside), "inner.logic/a.logic"]
    names += ["link.logic", "2030-01-01.logic", "inner.logic", "notes.txt", ".hidden.logic"]
    names += [
        ".serve-host.json",
        "new.logic",
        "a\0.logic",
        "a" * 300 + ".logic",
        "2030-01-02.logic\n",
    ]
    tap = {"action": "enter", "text": "me Ann", "token": "", "about": "advice"}
    routes = [("GET", part) for part in ("text", "steps", "coaching", "watch")]
    for name in names:
        for method, part in [*routes, ("POST", "act"), ("POST", "ask")]:
            response = site.host.request(method, f"/logs/{quote(name, safe='')}/{part}", tap)
            assert response.status_code == 404, (name, part)
        with pytest.raises(Refusal):  # a slash never gets past the router, so this is asked too
            site.house.folder.log_to_keep(name)
    assert site.host.get("/folder")["games"] == []


def test_a_log_that_turns_into_a_link_is_not_followed(site, outside):
    log = site.folder / "a.logic"
    log.write_text(OPENING)
    keeper = Keeper(site.host, log.name)
    log.unlink()
    log.symlink_to(outside)
    tap = {"action": "show", "position": 14, "rank": 8, "token": keeper.state["token"]}
    assert "not a plain file" in message_in(site.host.request("POST", f"{keeper.path}/act", tap))


def test_a_link_in_the_way_of_a_new_log_is_passed_over(site, outside):
    (site.folder / "pasted.logic").symlink_to(outside)
    assert site.host.post("/logs", text=case("safe")) == {"file": "pasted-2.logic"}


def test_the_id_of_a_table_cannot_name_a_file(site, outside):
    with pytest.raises(AssertionError, match="hexadecimal"):
        Party(site.host, id="/../../abcdef12")


def test_only_the_pages_are_served_without_a_key(site):
    (site.folder / "a.logic").write_text(OPENING)
    assert site.http.get("/").headers["content-type"].startswith("text/html")
    for path in ("/a.logic", "/.serve-host.json", "/..%2Fbooklet.js", "/..%2Fserver%2Fhouse.py"):
        assert site.http.get(path).status_code == 404


def test_the_list_has_every_kind_of_log_and_the_standings(site):
    logs = {"over": FINISHED, "under way": OPENING, "not dealt": "players A B C D", "faulty": "row"}
    for stage, text in logs.items():
        (site.folder / f"{stage}.logic").write_text(text, encoding="utf-8")
    (site.folder / "binary.logic").write_bytes(b"\0" * 50)
    listing = site.host.get("/folder")
    assert {game["file"]: game["stage"] for game in listing["games"]} == {
        "binary.logic": "faulty",
        **{f"{stage}.logic": stage for stage in logs},
    }
    assert listing["standings"]["games"] == 1
    assert sorted(listing["standings"]["unfinished"]) == ["not dealt.logic", "under way.logic"]


def test_a_log_that_has_not_been_started_cannot_be_downloaded(site):
    name = site.host.get("/folder")["free_name"]
    assert Keeper(site.host, name).state["stage"] == "set-up"
    assert site.host.request("GET", f"/logs/{name}/text").status_code == 404


def test_a_log_that_is_pasted_again_or_twice_at_once_is_kept_once(site):
    (site.folder / "pasted-by-mistake.logic").write_bytes(b"\0" * 50)
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: site.host.post("/logs", text=FINISHED), range(4)))
    assert replies == [{"file": "pasted.logic"}] * 4
    assert site.host.get("/logs/pasted.logic/text")["text"] == FINISHED


@pytest.mark.parametrize("text", ["", "players A B C D", "game hearts", OPENING + "show Eve.1"])
def test_only_a_sound_game_can_be_pasted(site, text):
    assert site.host.request("POST", "/logs", {"text": text}).status_code == 422
    assert not list(site.folder.glob("*.log*"))


def test_a_log_of_another_game_is_listed_but_another_programs_is_not(site):
    (site.folder / "backup.log").write_text("backup done\n")
    name = site.host.post("/logs", text=HEARTS)["file"]
    overview = site.host.get("/folder")
    score = "Hearts: Ann 0, Bob 0, Cat 0, Dan 0"
    assert overview["games"] == [{"file": "pasted.log", "stage": "piles", "score": score}]
    assert site.host.request("GET", f"/logs/{name}/steps").status_code == 422
    assert site.host.request("GET", "/logs/backup.log/text").status_code == 404


def test_deals_that_begin_at_one_moment_get_a_log_each(tmp_path, monkeypatch):
    def hold_slowly(*arguments, sealed):
        sleep(0.002)  # which gives the other threads their chance to choose the same name
        hold(*arguments, sealed)

    hold = Folder.hold
    monkeypatch.setattr(Folder, "hold", hold_slowly)
    folder = Folder(tmp_path)
    with ThreadPoolExecutor(8) as pool:
        logs = list(pool.map(lambda n: folder.add_sealed([f"# {n}"]), range(16)))
    assert [log.path.read_text() for log in logs] == [f"# {n}\n" for n in range(16)]


def test_a_game_can_be_stepped_through_from_a_seat_and_coached(site):
    (site.folder / "a.logic").write_text((EXAMPLES / "record.logic").read_text(encoding="utf-8"))
    replay = site.host.get("/logs/a.logic/steps?as=b")
    assert (replay["viewer"], replay["seats"]) == ("Bob", ["Ann", "Bob", "Cat", "Dan"])
    first, *_, last = replay["steps"]
    known = [card["name"] for card in first["board"]["cards"] if card["status"] == "own"]
    assert known == [f"Bob.{n}" for n in range(1, 7)]
    assert (first["event"], last["line"]) == (None, 22)
    assert last["layouts"] < first["layouts"]
    assert list(site.host.get("/logs/a.logic/coaching?as=Bob")["first_safe"]) == ["Bob"]
    assert site.host.request("GET", "/logs/a.logic/steps?as=Eve").status_code == 422
