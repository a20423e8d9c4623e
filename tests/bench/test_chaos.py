"""Each of the chaos benchmark's verdicts can fail. No service is started."""

import json
from types import SimpleNamespace

import pytest

from bench.chaos import kills
from bench.chaos.clients import Clients
from bench.chaos.kills import Killer, Kind, WedgedError, plan
from bench.chaos.verdicts import Answer, Kill, Outcome, classify, judge, print_tables
from bench.traffic import Exchange
from warpopt_service.wire import PROBLEM_PREFIX

REPLY = json.dumps({"assembly": "kernel_000000", "passes": []})
FRESH = Exchange("fresh", "kernel_000000", REPLY)
KILLS = [Kill("Redis", 100)]
SERVED = Answer("fresh", 101, 105, 200, Outcome.RIGHT)


def problem(name):
    return json.dumps({"type": PROBLEM_PREFIX + name})


def missed(*answers, kills=KILLS, planned=1, second_node=True):
    verdicts = judge(answers, kills, planned, {"node-1": True, "node-2": second_node})
    return " & ".join(verdict.target.split(":")[0] for verdict in verdicts if not verdict.is_met)


@pytest.mark.parametrize(
    ("status", "reply", "outcome"),
    [
        (200, REPLY, Outcome.RIGHT),
        (200, REPLY.replace("000000", "000001"), Outcome.WRONG),
        (503, problem("job-killed"), Outcome.REFUSED),
        (429, problem("queue-full"), Outcome.REFUSED),
        (422, problem("backend-error"), Outcome.WRONG),
        (500, problem("job-killed"), Outcome.WRONG),
        (503, problem("invalid-ir"), Outcome.WRONG),
        (503, "Service Unavailable", Outcome.WRONG),
    ],
)
def test_only_a_documented_refusal_is_excused(status, reply, outcome):
    assert classify(FRESH, status, reply.encode()) is outcome


@pytest.mark.parametrize(
    ("error", "outcome"), [(TimeoutError, Outcome.HUNG), (ConnectionResetError, Outcome.WRONG)]
)
def test_a_request_without_an_answer_is_recorded(error, outcome):
    def post(body):
        raise error

    clients = Clients(SimpleNamespace(post=post), [FRESH])
    with clients.sending():
        clients.send_fresh()
    assert {(answer.status, answer.outcome) for answer in clients.answers()} == {(None, outcome)}


def test_each_fault_misses_its_own_target():
    def beside(status, outcome):
        return missed(SERVED, SERVED._replace(status=status, outcome=outcome))

    assert beside(503, Outcome.REFUSED) == ""
    assert beside(200, Outcome.WRONG) == "under kills, wrong answers to 2"
    assert beside(500, Outcome.WRONG).endswith("& under kills, answers with status 500")
    assert beside(None, Outcome.HUNG) == "requests with no answer in 60 s"
    assert missed(SERVED, planned=2) == "kills that hit"
    assert missed(SERVED, second_node=False) == "nodes with a wedged worker"
    assert missed(SERVED, kills=[*KILLS, Kill("a node", 120)], planned=2).startswith("from a kill")


@pytest.mark.parametrize(
    "change", [{"ended": 131}, {"sent": 99}, {"kind": "repeated"}, {"outcome": Outcome.REFUSED}]
)
def test_only_a_fresh_compile_soon_after_the_kill_is_a_recovery(change):
    assert missed(SERVED._replace(**change)) == "from a kill to a fresh compile"


def test_the_tables_are_by_kind_and_by_status(capsys):
    print_tables([SERVED, SERVED], [*KILLS, Kill("a node", 120)], "")
    printed = " ".join(capsys.readouterr().out.split())
    assert "| Redis | 1 | 5.0 s | 5.0 s | | a node | 1 | never | never |" in printed
    assert "| 200 | right | 2 | 4.0 s |" in printed


def test_the_plan_follows_the_seed_and_has_each_kind():
    assert plan(30, 1) == plan(30, 1) != plan(30, 2)
    assert sorted(kind for kind, _ in plan(30, 1)) == sorted([*Kind] * 5)


def test_a_node_with_one_wedged_worker_is_found_and_not_restarted(monkeypatch):
    resumed = []
    monkeypatch.setattr(kills, "RECOVERY_SECONDS", 0.05)
    monkeypatch.setattr(kills, "_NUDGE_SECONDS", 0.02)
    monkeypatch.setattr(kills, "stop_compile", {"a": "of a", "b": "of b"}.get)
    monkeypatch.setattr(kills, "resume", resumed.append)
    cluster = SimpleNamespace(workers={"well": ["a", "b"], "ill": ["a", "wedged"]}.get)
    killer = Killer(cluster, send_fresh=lambda: None)
    assert killer.takes_jobs("well")
    assert not killer.takes_jobs("ill")
    assert resumed == ["of a", "of b", "of a"]
    with pytest.raises(WedgedError):
        killer.strike(Kind.NODE, "ill")
