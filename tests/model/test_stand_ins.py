import pickle

from make_print.model.frame import StandIns


def test_batches_from_one_worker_share_a_list_and_those_of_two_do_not(monkeypatch):
    own, other = StandIns(), StandIns()
    own.append("a")
    early = pickle.dumps(own)
    own.append("b")
    late = pickle.loads(pickle.dumps(own))
    assert pickle.loads(early) is late and [*late] == ["a", "b"]
    assert pickle.loads(pickle.dumps(other)) is not late
    monkeypatch.setattr("os.getpid", lambda: 0)
    own[1] = "forked"
    assert [*pickle.loads(pickle.dumps(own))] == ["a", "forked"] and [*late] == ["a", "b"]
