"""A clumsy family that keeps its own score, by the marbles in its bowls and the tags it holds.

It sees only the screen. It undoes a slip when the box raises an alert on one of the slip's holes,
or when it happens to notice, and otherwise plays on with the marbles where they lie.
"""

from collections import Counter
from math import tau

from tagbox.board import HOLES, POINTS, Button, Colour
from tagbox.daemon.machine import Task
from tagbox.games.tags.rules.state import Phase
from tagbox.sim.hands import MOVE_S, REACH_S, MoveQueue, after, together
from tagbox.sim.players import GLANCE_S

SLIPS = 0.12  # before each answer
LAST_FEW, LAST_FEW_SLIPS = 3, 0.3  # the end of a round is where a slip costs most
HANDOVER_SLIPS = 0.3
CREEPS = 0.1  # of rounds
NOTICES = 0.3
LOOK_S = 0.6  # from a slip to the glance at the screen
PATIENCE_S = 1.5  # for the topics, before doing what the screen asks
HARMLESS = ("answer", "objection", "bump", "fist", "phone", "creep", "turning the box")


class Stuck(Exception):
    """Doing what the screen says leads nowhere."""


class Move:
    """Something that the family did, and whether the box raised an alert about it."""

    def __init__(self, kind, holes=()):
        self.kind, self.holes, self.alerted = kind, set(holes), False


class ClumsyFamily:
    def __init__(self, rig, random):
        self.rig, self.table, self.hands, self.random = rig, rig.table, rig.hands, random
        self.tally = Counter()
        self.waits = []  # from the last marble to the topics
        self._background = MoveQueue()
        rig.attach(Task("background", self._background))
        self._seen, self._alerts = None, set()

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
            if self.rig.view is not self._seen:
                self._seen = self.rig.view
                self._alerts |= self.alerts
            return done()

        return self.rig.until(glance, seconds)

    def do(self, *hands):
        for seconds in together(*hands):
            self.wait(seconds)

    def press_go(self):
        self.do(self.hands.press(Button.GO))

    def until(self, phase, seconds):
        return self.wait(seconds, lambda: self.scene.phase is phase)

    # Filling.

    def clear(self):
        for hole in list(self.table.seated):
            self.hands.lift(hole)
        self.table.face(self.random.uniform(0, tau))
        self.table.warm_to(self.table.warmth + self.random.uniform(-0.5, 0.5))
        self.wait(1.0)
        for _ in range(20):
            if self.scene.phase is not Phase.FINISHED:
                return
            self.press_go()
        raise Stuck("no rematch")

    def fill(self, figure):
        """Clear the board and fill it afresh, as far as the topics."""
        self.clear()
        marbles = self.random.sample(self.table.marbles, len(HOLES))
        layout = dict(zip(HOLES, marbles, strict=True))
        if self.table.graded:
            self.do(self.hands.pour({hole: marble.colour for hole, marble in layout.items()}))
        else:
            self._tap_in(layout)
        landed = self.rig.now
        self.tally[figure] += 1
        if self.until(Phase.TOPICS, PATIENCE_S) or not self._settle_doubts():
            self.tally[figure, "no tap"] += 1
            self.waits.append(self.rig.now - landed)
        spots = self.scene.spots
        if any(spots[hole].colour is not each.colour for hole, each in self.table.seated.items()):
            self.tally["wrong boards"] += 1

    def _tap_in(self, layout):
        """The last white marble lands just before the first of the others is rolled."""
        *whites, late = (hole for hole in layout if layout[hole].colour is Colour.WHITE)
        self.do(self.hands.pour(dict.fromkeys(whites, Colour.WHITE)))
        self.wait(MOVE_S)
        self.hands.put(late, self.hands.pick(Colour.WHITE))
        self.wait(0.1)
        for hole in self.empty:
            self.do(self.hands.tap(layout[hole]))
            self.do(self.hands.place(hole, layout[hole]))
            self.wait(MOVE_S)

    def _settle_doubts(self):
        """Lift, roll and replace each marble that the screen lacks. Says how many that took."""
        for taps in range(2 * len(HOLES)):
            if self.scene.phase is Phase.TOPICS:
                return taps
            spots = self.scene.spots
            unknown = [hole for hole, spot in spots.items() if not (spot.filled and spot.colour)]
            unknown.sort(key=lambda hole: self.table.seated[hole].colour is Colour.WHITE)
            if not unknown:
                break
            hole = self.scene.pointer or unknown[0]
            marble = self.table.seated[hole]
            self.do(self.hands.take(hole))
            self.do(self.hands.tap(marble))
            self.do(self.hands.place(hole, marble))
            self.until(Phase.TOPICS, PATIENCE_S)
        raise Stuck(self.rig.view.prompt)

    # Playing.

    def play_round(self):
        """From the topics until the scores are banked."""
        self._stars = [column.topic.stars for column in self.scene.columns]
        self._bowls = {}  # each marble won, and its side
        self._tags = {}  # each column emptied, and its side
        self._error = [0] * len(self.scene.sides)
        self._culprits = []
        self._dealt = {hole: marble.colour for hole, marble in self.table.seated.items()}
        # A slip may tell only later, when its marble or its column's tag is won.
        self._misplaced, self._last_slip = {}, {}  # by hole, and by column
        self._creep = None
        if self.random.random() < CREEPS:
            self._creep = Move("creep", [hole := self.random.choice(HOLES)])
            self._background.add(self.hands.creep(hole, self.random.uniform(0.3, 2.0), 15))
        self.press_go()
        ends = self.rig.now + 300
        while self.scene.phase not in (Phase.FILLING, Phase.FINISHED):
            if self.rig.now > ends:
                raise Stuck(self.rig.view.prompt)
            self._play_on()
        self._stop_creep()
        self._judge()

    def _play_on(self):
        scene, left = self.scene, len(self.table.seated)
        if scene.phase is Phase.TURN and left and self._sand_s() > MOVE_S:
            if self.random.random() < (LAST_FEW_SLIPS if left <= LAST_FEW else SLIPS):
                self._make(self.random.choice(self._slips()))
            else:
                self._make(self._answer)
        elif scene.phase is Phase.HANDOVER and left:
            self._make(self._turn_the_box)
            if self.scene.phase is Phase.HANDOVER and self.random.random() < HANDOVER_SLIPS:
                self._make(self.random.choice(self._slips()))
            self._make(self._rest)
        else:
            self._make(self._rest)

    def _sand_s(self):
        return self.scene.sand.ends - self.rig.now

    def _slips(self):
        slips = [self._bump, self._sweep, self._phone]
        if self._bowls:
            slips += [self._fist, self._knock]
        if self.scene.phase is Phase.TURN:
            slips += [self._objection, self._wrong_hole] if self._bowls else [self._objection]
        return slips

    def _make(self, action):
        """Do it, obey the screen, and blame it if the box's score and the family's have parted."""
        self._alerts = set()
        move = action()
        self._obey()
        move.alerted = bool(self._alerts & move.holes)
        self.tally["moves", move.kind] += 1
        plain = move.kind in ("answer", "rest", "turning the box")
        if self._alerts and (move.kind in HARMLESS or plain):
            crept = plain and self._creep and self._alerts & self._creep.holes
            self.tally["needless alerts", "creep" if crept else move.kind] += 1
        columns = {hole.column for hole in move.holes}
        if not plain:
            self._last_slip |= dict.fromkeys(columns, move)
        error = [
            side.gained - own for side, own in zip(self.scene.sides, self._gains(), strict=True)
        ]
        if error != self._error:
            earlier = [self._last_slip[column] for column in columns if column in self._last_slip]
            misplaced = [self._misplaced[hole] for hole in move.holes & self._misplaced.keys()]
            likeliest = [*earlier, self._creep or move] if plain else [move]
            self._culprits.append([*misplaced, *likeliest][0])
            self._error = error
        self._misplaced = {
            hole: self._misplaced.get(hole, move)
            for hole, marble in self.table.seated.items()
            if marble.colour is not self._dealt[hole]
        }

    def _obey(self):
        """The board is as the family means it, so GO is the answer to whatever is still asked."""
        if self.rig.view.notice.startswith("Something magnetic is near"):
            self._stop_creep()
        if self.alerts:
            self.wait(LOOK_S)
        for _ in HOLES:
            if not self.alerts and self.scene.phase is not Phase.PAUSED:
                return
            self.press_go()
        raise Stuck(self.rig.view.prompt)

    def _stop_creep(self):
        self._background.close()
        self.hands.end_creep()

    def _gains(self):
        gains = [0] * len(self.scene.sides)
        for marble, side in self._bowls.items():
            gains[side] += POINTS[marble.colour]
        for column, side in self._tags.items():
            gains[side] += self._stars[column]
        return gains

    def _judge(self):
        self.tally["rounds"] += 1
        if any(self._error):
            silent = [move for move in self._culprits if not move.alerted]
            verdict = "wrong in silence" if silent else "wrong after an alert"
            self.tally[verdict, (silent or self._culprits)[0].kind] += 1

    def _alone_in_column(self, hole):
        return all(other is hole or other.column != hole.column for other in self.table.seated)

    def _some(self, holes, most):
        holes = list(holes)
        return self.random.sample(holes, min(len(holes), self.random.randint(1, most)))

    def _kind(self, name, marble, into):
        return f"{name}, {'same' if marble.colour is self._dealt[into] else 'another'} colour"

    # The moves. Each says what it was.

    def _rest(self):
        phase = self.scene.phase
        self.wait(5, lambda: self.scene.phase is not phase or bool(self._alerts))
        return Move("rest")

    def _turn_the_box(self):
        self.table.face(self.random.uniform(0, tau))
        self.wait(self.random.uniform(0.1, 1.0))
        return Move("turning the box")

    def _answer(self):
        hole, side = self.random.choice(list(self.table.seated)), self.scene.active
        self._bowls[self.table.seated[hole]] = side
        if self._alone_in_column(hole):
            self._tags[hole.column] = side
        self.do(self.hands.take(hole))
        self.wait(GLANCE_S)
        return Move("answer", [hole])

    def _objection(self):
        hole = self.random.choice(list(self.table.seated))
        marble = self.table.seated[hole]
        self.do(self.hands.take(hole))
        self.do(after(MOVE_S, self.hands.place(hole, marble)))
        self.wait(LOOK_S)
        return Move("objection", [hole])

    def _bump(self):
        seated = self.table.seated
        holes = list(seated) if self.random.random() < 0.5 else self._some(seated, 6)
        self.do(self.hands.bump(holes))
        self.wait(LOOK_S)
        return Move("bump", holes)

    def _fist(self):
        hole = self.random.choice(self.empty)
        self.do(self.hands.hover(hole, self._some(self._bowls, 5), self.random.uniform(0.3, 1.5)))
        self.wait(LOOK_S)
        return Move("fist", [hole])

    def _phone(self):
        hole = self.random.choice(HOLES)
        self.do(self.hands.lay_phone(hole))
        self.wait(self.random.uniform(0.5, 2.0))
        self.hands.take_phone()
        self.wait(LOOK_S)
        return Move("phone", [hole])

    def _sweep(self):
        """The marbles go straight back, and half the time not each to its own hole."""
        home = {hole: self.table.seated[hole] for hole in self._some(self.table.seated, 4)}
        back = list(home)
        if self.random.random() < 0.5:
            self.random.shuffle(back)
        self.do(self.hands.sweep(list(home)))
        pairs = list(zip(back, home.values(), strict=True))
        self.do(*(after(self.random.uniform(0, 0.4), self.hands.place(*each)) for each in pairs))
        self.wait(LOOK_S)
        astray = {
            hole: marble for hole, marble in home.items() if self.table.seated[hole] != marble
        }
        if any(self.table.seated[hole].colour is not each.colour for hole, each in astray.items()):
            if self.alerts & home.keys():
                self._restore(astray, astray)
            return Move("sweep, put back in each other's holes", home)
        return Move("sweep", home)

    def _knock(self):
        def apart(pair):
            return max(abs(pair[0].column - pair[1].column), abs(pair[0].row - pair[1].row))

        pairs = [(hole, into) for hole in self.table.seated for into in self.empty]
        hole, into = self.random.choice([pair for pair in pairs if apart(pair) == 1])
        marble = self.table.seated[hole]
        self.do(self.hands.knock(hole, into))
        self._astray(marble, hole, into)
        return Move(self._kind("knocked into the next hole", marble, into), [hole, into])

    def _wrong_hole(self):
        hole, into = self.random.choice(list(self.table.seated)), self.random.choice(self.empty)
        marble = self.table.seated[hole]
        self.do(self.hands.take(hole))
        self.do(after(MOVE_S, self.hands.place(into, marble)))
        self._astray(marble, hole, into)
        return Move(self._kind("returned to the wrong hole", marble, into), [hole, into])

    def _astray(self, marble, home, hole):
        """A column left bare is always noticed: its tag is still there, and nobody has won it."""
        self.wait(LOOK_S)
        bare = all(other.column != home.column for other in self.table.seated)
        alerted = self.alerts & {home, hole}
        self.tally["bare columns"] += bare and not alerted
        if alerted or bare or self.random.random() < NOTICES:
            self._restore([hole], {home: marble})
        else:
            self._tags.pop(hole.column, None)

    def _restore(self, wrong, home):
        self.do(*(self.hands.take(hole) for hole in wrong))
        self.do(*(after(REACH_S, self.hands.place(*each)) for each in home.items()))
        self.wait(LOOK_S)
