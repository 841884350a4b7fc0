"""Practice that does not say which method it needs: one problem at a time, or a mock paper."""

import re
import secrets
from random import choices

from course_lib.exercises.dice import Dice
from course_lib.exercises.generators import TOPICS, for_practice, topic_words
from course_lib.work.records import Work

MIXED, EXAM = "mixed", "exam"
SEED = re.compile("[0-9]{1,18}")
SEEDS = 1_000_000
# Kept work refers to what a seed gave when there were six topics, so only these seeds mix them all.
ALL_TOPICS = range(2 * SEEDS, 3 * SEEDS)
RECENT = 3  # problems of a topic; older mistakes no longer count
LEAN = 3  # what each of those with a mistake adds to its topic's weight of 1


def topics_at(seed: int) -> list[str]:
    return list(TOPICS) if seed in ALL_TOPICS else list(TOPICS)[:6]


def topic_for(seed: int) -> str:
    """A mixed problem is the one of this topic that has the same seed."""
    return Dice(f"{MIXED}/{seed}").pick(topics_at(seed))


def unmixed(id: str) -> str:
    """The id under which work is kept, which does name the topic."""
    topic, slash, seed = str(id).strip().partition("/")
    if not slash:
        return topic
    return f"{topic_for(int(seed)) if topic == MIXED else topic}/{int(seed)}"


def weights(done: Work) -> dict[str, int]:
    """How often each topic comes up."""
    slipped: dict[str, bool] = {}
    for attempt in done.of("attempt"):
        wrong = "wrong" in attempt["marks"].values()
        slipped[attempt.id] = slipped.pop(attempt.id, False) or wrong
    found = {}
    for topic in TOPICS:
        sets = [name.string() for name in topic_words(topic)["rehearses"].items()]
        own = [id for id in slipped if {id, id.split("/")[0], id.split("-")[0]} & {topic, *sets}]
        found[topic] = 1 + LEAN * sum(slipped[id] for id in own[-RECENT:])
    return found


def fresh_seed(topic: str, done: Work) -> int:
    """For mixed practice, it leans towards the student's mistakes."""
    if topic != MIXED:
        return secrets.choice(ALL_TOPICS if topic == EXAM else range(SEEDS))
    leaning = weights(done)
    [wanted] = choices(list(leaning), list(leaning.values()))
    while topic_for(seed := secrets.choice(ALL_TOPICS)) != wanted:
        pass
    return seed


def last_seed(topic: str, done: Work) -> int | None:
    """That of the last problem or paper in which something was typed."""
    for record in reversed(done.records):
        seed = record.id.partition("/")[2]
        typed = record.kind in ("draft", "attempt") and SEED.fullmatch(seed)
        if typed and unmixed(f"{topic}/{seed}") == record.id:
            return int(seed)
    return None


def paper(seed: int) -> list[str]:
    """The ids of a problem on every topic, in any order, and with no story twice."""
    dice, ids, told = Dice(f"{EXAM}/{seed}"), dict[str, str](), set()
    while len(ids) < len(topics_at(seed)):
        drawn = dice.pick(ALL_TOPICS if seed in ALL_TOPICS else range(SEEDS))
        if (topic := topic_for(drawn)) not in ids:
            opening = for_practice(topic, drawn).story.partition(".")[0]
            if opening not in told:
                told.add(opening)
                ids[topic] = f"{MIXED}/{drawn}"
    return list(ids.values())
