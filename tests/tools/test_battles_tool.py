from remake.battles import BATTLES
from tools import battles


def test_the_tool_prints_a_row_for_a_battle(capsys):
    battles.main(["hot-potato", "--tries", "3"])
    row = capsys.readouterr().out.splitlines()[2].split("|")
    assert [cell.strip() for cell in row[1:3]] == ["1", "Hot Potato"]
    assert {float(cell) for cell in row[3:7]} <= {0, 33, 67, 100}


def test_the_tool_names_a_battle_that_is_too_easy_too_long_or_has_no_feat():
    fair = battles.Row(BATTLES[0], novice=40, adept=85, master=90, feat=50, turns=60)
    assert not list(battles.faults([fair]))
    assert len(list(battles.faults([fair._replace(adept=96, feat=0, turns=131)]))) == 3
    assert list(battles.faults([fair._replace(master=59)] * len(BATTLES))) == [
        "a Master wins only 19 points more often than a Novice"
    ]
