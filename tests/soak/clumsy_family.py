"""A clumsy family plays a round. It sees only the screen, and does what the screen says.

It undoes a slip when the box raises an alert on one of the slip's holes, or when it happens to
notice, and otherwise plays on with the marbles where they lie.
"""

from math import dist, inf, tau

from tagbox.board import HOLES, Button
from tagbox.daemon.assembly import Task
from tagbox.games.tags.rules.setup import Times
from tagbox.games.tags.rules.state import IN_PLAY, Phase
from tagbox.sim.hands import REACH_S, MoveQueue, after, together
from tagbox.sim.motion import above
from tagbox.sim.players import GLANCE_S
from tests.soak.clumsy_hands import Grip
from tests.soak.clumsy_judge import Claim, Judge, Move, Stuck

TIMES = Times(sand=6_000)
HANDOVER_S, GRACE_S, TALLY_S = TIMES.handover / 1000, TIMES.grace / 1000, TIMES.tally / 1000
SLIPS = 0.12  # before each answer
LAST_FEW, LAST_FEW_SLIPS = 3, 0.3  # the end of a round is where a slip costs most
FLOURISHES = 0.1  # of answers: the marble is fiddled with first, or waved about after
AT_THE_STOP = 0.5  # of turns end with a move that is begun in their last moments
IN_HANDOVER = 0.6  # the chance of one more move
TALLY_OBJECTIONS = 0.1
CREEPS = 0.1  # of rounds
NOTICES = 0.3
LOOK_S = 1.0  # from a slip to the glance at the screen
PUZZLED_S = 1.5  # how long a score that looks wrong is given to come right
EDGE_S = 0.1  # nobody could say on which side of the Stop, or the grace's end, such a lift began
ASTRAY_S = 3.0  # to see a marble in the wrong hole and move it, before the next turn
BOWL_REACH_MM = 75.0  # a marble nearer to the bowl's hole than this cannot be got at
WARNING = "Something magnetic is near"


class ClumsyFamily:
    def __init__(self, rig, random, found):
        self.rig, self.table, self.hands, self.random = rig, rig.table, rig.hands, random
        self.found, self.tally = found, found.tally
        self._background = MoveQueue()
        rig.attach(Task("background", self._background))
        self._seen, self._questioned = rig.view, False

    @property
    def scene(self):
        return self.rig.view.scene

    @property
    def alerts(self):
        return {hole for hole, spot in self.scene.spots.items() if spot.alert}

    @property
    def empty(self):
        return [hole for hole in HOLES if hole not in self.table.seated]

    def wait(self, seconds, done=lambda: False):
        def glance():
            if (view := self.rig.view) is not self._seen:
                self.move.warned |= view.notice != self._seen.notice and WARNING in view.notice
                self.move.alerts |= self.alerts
                self.judge.watch(view.scene)
                self._seen = view
            return done()

        return self.rig.until(glance, seconds)

    def do(self, *hands):
        for seconds in together(*hands):
            self.wait(seconds)

    def press_go(self):
        self.do(self.hands.press(Button.GO))

    def play_round(self):
        """From the topics until the scores are banked."""
        self.judge, self.move = Judge(self.table, self.scene), Move(self.rig.now, "topics")
        self._creep = self._bowl = None
        self._putting_in = False  # marbles have gone in since the last answer
        self._graced = self._disturbed = None  # the last turn whose grace was used, or may be over
        if self.random.random() < CREEPS:
            hole, strength = self.random.choice(HOLES), self.random.uniform(0.3, 2.0)
            story = [f"{strength:.1f} mT in 15 s"]
            self._creep = Move(self.rig.now, "topics", "creep", holes={hole}, story=story)
            self._background.add(self.hands.creep(hole, strength, 15))
        self.press_go()
        ends = self.rig.now + 600
        while self.scene.phase in (*IN_PLAY, Phase.PAUSED):
            if self.rig.now > ends:
                raise Stuck(self.rig.view.prompt)
            self._make(self._choose())
        self._clear_away()
        self.tally["rounds"] += 1
        if verdict := self.judge.verdict():
            how, moves = verdict
            self.found.note(how, moves[0].kind, "\n        and ".join(map(str, moves)))
        if self.scene.phase is Phase.FINISHED:
            self.tally.update({"games": 1, "games questioned": self._questioned})
            self._questioned = False

    def _choose(self):
        phase, left, chance = self.scene.phase, len(self.table.seated), self.random.random
        if phase is Phase.TURN and left:
            sand = self.scene.sand.ends - self.rig.now
            if 0.4 < sand < 1.0 and chance() < AT_THE_STOP:
                self.wait(sand - self.random.uniform(0, 0.4))
            slips = chance() < (LAST_FEW_SLIPS if left <= LAST_FEW else SLIPS)
            return self._any_slip() if slips else self._answer
        if phase is Phase.HANDOVER and left:
            if chance() > IN_HANDOVER:
                return self._get_ready
            return self.random.choice((self._answer, self._any_slip(), self._turn_the_box))
        if phase is Phase.TALLY and self._returnable() and chance() < TALLY_OBJECTIONS:
            return self._objection
        return self._rest

    def _any_slip(self):
        slips = [self._fiddle] * 4 + [self._bump] * 2 + [self._sweep, self._phone]
        if self.judge.claims:
            slips += [self._fist, self._set_bowl]
            slips += [self._misplace] * (self._next_turn - self.rig.now > ASTRAY_S + 0.5)
        return self.random.choice(slips + [self._objection] * 2 * bool(self._returnable()))

    def _make(self, action):
        """Do it, obey the screen, and let the judge compare the scores."""
        move = self.move = Move(self.rig.now, self._when())
        if self._bowl and action not in (self._answer, self._rest, self._get_ready):
            action = self._take_bowl
        lying = [each for each in (self._bowl, self._creep) if each]
        action()
        self._putting_in |= action in (self._objection, self._sweep)
        self.wait(PUZZLED_S, lambda: self.judge.expects(self.scene) or move.alerted)
        if move.alerted and self.scene.phase is Phase.HANDOVER:
            self._disturbed = self.judge.turn
        self._obey()
        self.tally["moves", move.kind] += 1
        self.tally["harmless"] += move.harmless
        if move.harmless and move.alerted:
            kind = f"{move.kind}, with a {lying[0].kind} near" if lying else move.kind
            self.found.note("needless alerts", kind, str(move))
        if move.kind == "bump" and not lying:
            self.tally.update({"bumps": 1, "bumps alerted": move.alerted})
        self.judge.review(move, self.scene, lying)

    def _when(self):
        if self.scene.phase in (Phase.TURN, Phase.HANDOVER):
            return f"Stop {self.rig.now - self._stop:+.2f} s"
        return str(self.scene.phase)

    @property
    def _stop(self):
        scene = self.scene
        return scene.sand.ends if scene.phase is Phase.TURN else scene.stop_until - GRACE_S

    @property
    def _next_turn(self):
        """Or the end of the tally."""
        if self.scene.phase is Phase.TURN:
            return self._stop + HANDOVER_S
        return self.scene.ends or self.rig.now

    def _obey(self):
        """The board is as the family means it, so GO is the answer to whatever is still asked."""
        if self.move.warned or self.alerts:
            self._clear_away()
            self.wait(LOOK_S)
        asked = self.alerts
        for _ in range(2 * len(HOLES)):
            if not self.alerts and self.scene.phase is not Phase.PAUSED:
                return self.judge.accepted(asked, self.scene)
            self.press_go()
        raise Stuck(self.rig.view.prompt)

    def _clear_away(self):
        self._background.close()
        self.hands.end_creep()
        if self._bowl:
            self.do(self.hands.take_bowl())
        self._creep = self._bowl = None

    def _begin(self, kind, holes=(), harmless=True):
        self.move.kind, self.move.holes, self.move.harmless = kind, set(holes), harmless

    def _grip(self, hole, marble=None, deadline=inf):
        """The last marble is not kept in the air until the tally has run out."""
        if len(self.table.seated) == 1 and not marble:
            deadline = min(deadline, self.rig.now + TALLY_S - 2)
        held, seat = (marble, None) if marble else (self.table.seated[hole], hole)
        self.move.story.append(str(held.colour))
        return Grip(self.rig, self.random, held, seat, self.move.story, deadline)

    def _some(self, things, most):
        things = list(things)
        return self.random.sample(things, min(len(things), self.random.randint(1, most)))

    def _won(self):
        return [claim.marble for claim in self.judge.claims.values()]

    def _out_of_turn(self):
        """Marbles have been out of their holes. Says whether a handover may have seen that."""
        if self.scene.phase is Phase.HANDOVER:
            self._disturbed = self.judge.turn
        return self.scene.phase is not Phase.TURN or self.move.began < self.scene.since

    # The moves. Each says what it is.

    def _rest(self):
        phase = self.scene.phase
        self.wait(TALLY_S, lambda: self.scene.phase is not phase or self.move.alerted)

    def _get_ready(self):
        self.wait(max(0, self.scene.stop_until - self.rig.now) + GLANCE_S)
        if Button.GO in self.rig.view.legend and not self.alerts and self.random.random() < 0.8:
            self.press_go()
        elif self.scene.phase is Phase.HANDOVER:
            self._rest()

    def _turn_the_box(self):
        self._begin("turning the box")
        self.table.face(self.random.uniform(0, tau))
        self.wait(self.random.uniform(0.1, 0.6))

    def _answer(self):
        """Carried off, it belongs to the side in whose turn or handover it left its hole."""
        hole, turn = self.random.choice(list(self.table.seated)), self.judge.turn
        if self._bowl and dist(above(hole), above(*self._bowl.holes)) < BOWL_REACH_MM:
            return self._take_bowl()
        grip = self._grip(hole)
        if self.random.random() < FLOURISHES and not self._bowl:
            self.do(grip.fiddle())
        playing = self.scene.phase in (Phase.TURN, Phase.HANDOVER) and self.judge.turn == turn
        if not playing or self.alerts or self._next_turn - self.rig.now < 1:
            return self._fiddled(grip)
        claim, late = Claim(grip.marble, self.scene.active, turn), self._begin_answer(grip)
        usual = self.random.random() > FLOURISHES
        grip.deadline = min(self._next_turn - 0.5, self.rig.now + (1 if usual else TALLY_S - 1))
        if not usual and not self._bowl and self.random.random() < 0.5:
            self.do(grip.wander())
        self.do(grip.carry_off())
        self.wait(GLANCE_S if usual and self.move.kind == "answer" else LOOK_S)
        if hole in self.alerts and late and self.random.random() < 0.5:
            self.do(self.hands.place(hole, grip.marble))
            return self.wait(LOOK_S)
        if late and not self.move.alerted:
            self.judge.unasked(self.move)
        self._putting_in = False
        return self.judge.won(hole, claim)

    def _begin_answer(self, grip):
        """Says whether the rules call for an alert."""
        turn, since_stop = self.judge.turn, grip.leaves_at - self._stop
        if self.scene.phase is Phase.TURN:
            self._begin("answer", [grip.hole], not (grip.was_out and self._out_of_turn()))
            return False
        late = since_stop > GRACE_S + EDGE_S or (self._graced == turn and since_stop > EDGE_S)
        in_time = self.rig.now - self._stop < GRACE_S - 3 * EDGE_S and not grip.was_out
        kind = "late answer" if late else "answer in the grace"
        self._begin(kind, [grip.hole], in_time and self._disturbed != turn)
        self._disturbed = turn
        if since_stop > EDGE_S:
            self._graced = turn
        return late

    def _fiddle(self):
        grip = self._grip(self.random.choice(list(self.table.seated)))
        self.do(grip.fiddle())
        self._fiddled(grip)

    def _fiddled(self, grip):
        self.wait(LOOK_S)
        if not grip.was_out:
            self._begin("turned, tilted or hopped", [grip.hole])
        else:
            self._begin("lifted and put back", [grip.hole], harmless=not self._out_of_turn())
            self._count_return(grip.hole in self.alerts)

    def _returnable(self):
        """None until there is another answer: three marbles put in after a tally are a refill."""
        claims = {} if self._putting_in else self.judge.claims
        return [h for h, claim in claims.items() if claim.marble.colour is self.judge.dealt[h]]

    def _objection(self):
        """Mostly to the last answer, and not always with the very marble."""
        judge, holes = self.judge, self._returnable()
        hole = holes[-1] if self.random.random() < 0.7 else self.random.choice(holes)
        claim = judge.claims[hole]
        alike = [each for each in self._won() if each.colour is claim.marble.colour]
        marble = claim.marble if self.random.random() < 0.5 else self.random.choice(alike)
        in_time = judge.open_to_objection(claim, self.scene.phase)
        self.move.story.append("its own marble" if marble == claim.marble else "another marble")
        deadline = min(self._next_turn - 1.5, self.rig.now + 3)
        self.do(self._grip(hole, marble, deadline).set_down(hole))
        self.wait(LOOK_S)
        in_time &= judge.open_to_objection(claim, self.scene.phase)
        self._begin("objection" if in_time else "late objection", [hole], in_time)
        self._count_return(hole in self.move.alerts)
        self._out_of_turn()
        self._graced = None
        judge.returned(hole, marble)

    def _count_return(self, questioned):
        if self.move.harmless:
            self.tally["returns"] += 1
            if questioned:
                self._questioned = True
                self.found.note("questions", self.move.kind, str(self.move))

    def _bump(self):
        seated = self.table.seated
        holes = list(seated) if self.random.random() < 0.5 else self._some(seated, 6)
        self._begin("bump", holes)
        self.do(self.hands.bump(holes))
        self.wait(LOOK_S)

    def _fist(self):
        self._begin("fist", [hole := self.random.choice(self.empty)])
        marbles, seconds = self._some(self._won(), 5), self.random.uniform(0.3, 1.5)
        self.move.story.append(f"{len(marbles)} marbles for {seconds:.2f} s")
        self.do(self.hands.hover(hole, marbles, seconds))
        self.wait(LOOK_S)

    def _phone(self):
        self._begin("phone", [hole := self.random.choice(HOLES)])
        self.do(self.hands.lay_phone(hole))
        self.wait(self.random.uniform(0.5, 2.0))
        self.hands.take_phone()
        self.wait(LOOK_S)

    def _set_bowl(self):
        """Where there is most room, as a rule. It stays while the answers are out of its way."""

        def room(hole):
            return min(dist(above(hole), above(full)) for full in self.table.seated)

        self._begin("bowl", [hole := max(self._some(self.empty, 8), key=room)])
        marbles, seconds = self._some(self._won(), len(HOLES)), self.random.uniform(0.2, 1.0)
        self.move.story.append(f"{len(marbles)} marbles set down in {seconds:.2f} s")
        self.do(self.hands.set_bowl(hole, marbles, seconds))
        self._bowl = self.move
        self.wait(self.random.uniform(LOOK_S, 3), lambda: self.move.alerted)

    def _take_bowl(self):
        self._begin("bowl taken away", self._bowl.holes)
        self.do(self.hands.take_bowl(self.random.uniform(0.2, 0.6)))
        self._bowl = None
        self.wait(LOOK_S)

    def _sweep(self):
        """The marbles go straight back, and half the time not each to its own hole."""
        home = {hole: self.table.seated[hole] for hole in self._some(self.table.seated, 4)}
        back = list(home)
        if self.random.random() < 0.5:
            self.random.shuffle(back)
        self.do(self.hands.sweep(list(home)))
        fumble = 0.4 if self.table.seated else 0.1  # any slower, at a tally, would be a refill
        pairs = zip(back, home.values(), strict=True)
        self.do(*(after(self.random.uniform(0, fumble), self.hands.place(*each)) for each in pairs))
        self.wait(LOOK_S)
        astray = {h: marble for h, marble in home.items() if self.table.seated[h] != marble}
        mixed = any(self.table.seated[h].colour is not each.colour for h, each in astray.items())
        if mixed and self.alerts & home.keys():
            self._restore(astray, astray)
        kind = "sweep, put back in each other's holes" if mixed else "sweep"
        self._begin(kind, home, harmless=not self._out_of_turn() and not mixed)

    def _misplace(self):
        """A column left bare is always noticed: its tag is still there, and nobody has won it."""
        home = self.random.choice(list(self.table.seated))
        beside = [hole for hole in self.empty if dist(above(hole), above(home)) < BOWL_REACH_MM]
        grip = self._grip(home, deadline=self._next_turn - ASTRAY_S)
        if beside and self.random.random() < 0.5:
            self.do(grip.slide(self.random.choice(beside)))
        else:
            hole = self.random.choice(self.empty)
            self.do(grip.wander())
            self.do(grip.set_down(hole))
        same = grip.marble.colour is self.judge.dealt[grip.hole]
        kind = f"in the wrong hole, {'same' if same else 'another'} colour"
        self._begin(kind, [home, grip.hole], harmless=False)
        self.wait(LOOK_S)
        bare, alerted = self.judge.bare(home.column), self.alerts & self.move.holes
        self.tally["bare columns"] += bare and not alerted
        if alerted or bare or self.random.random() < NOTICES:
            self._restore([grip.hole], {home: grip.marble})
        else:
            self.judge.strayed(home, grip.hole)
        self._out_of_turn()

    def _restore(self, wrong, home):
        self.move.story.append("put right")
        self.do(*(self.hands.take(hole) for hole in wrong))
        self.do(*(after(REACH_S, self.hands.place(*each)) for each in home.items()))
        self.wait(LOOK_S)
