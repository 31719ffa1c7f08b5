package io.github.broadside.core.bot;

import io.github.broadside.core.Game;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Result;
import io.github.broadside.core.Setup;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.picture.Ink;
import io.github.broadside.core.picture.Picture;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Seats take 1 to 3 sticks in turn, and whoever takes the last wins for its side. There is no luck, so tests know who must
 * win: between two, it is whoever leaves a multiple of 4. Seats are dealt round the sides.
 */
class Matchsticks implements Game<Matchsticks.Heap, Integer>, Setup<Matchsticks.Heap, Integer> {
    record Heap(int sticks, int toAct, Vector<Integer> playing, Option<Result> result) {}

    @Kind("wrong-count")
    record WrongCount(int sticks) implements Refusal {
        @Override
        public String message() {
            return "Cannot take " + sticks;
        }
    }

    private final int sticks;
    private final int sides;
    private final Vector<String> seats;

    Matchsticks(int sticks) {
        this(sticks, 2, "First", "Second");
    }

    Matchsticks(int sticks, int sides, String... seats) {
        this.sticks = sticks;
        this.sides = sides;
        this.seats = Vector.of(seats);
    }

    static NamedBot<Heap, Integer> perfect() {
        return Bots.named("perfect", decision -> Math.max(1, decision.view().sticks() % 4));
    }

    static NamedBot<Heap, Integer> takingOne(String name) {
        return Bots.named(name, decision -> 1);
    }

    @Override
    public Game<Heap, Integer> game() {
        return this;
    }

    @Override
    public Either<Refusal, Heap> layOut() {
        return sticks < 1
                ? Either.left(new WrongCount(sticks))
                : Either.right(new Heap(sticks, 0, Vector.range(0, seats.size()), Option.none()));
    }

    @Override
    public Setup<Heap, Integer> rule(String name, String value) {
        return new Matchsticks(Integer.parseInt(value));
    }

    @Override
    public String name() {
        return "matchsticks";
    }

    @Override
    public Class<Heap> stateType() {
        return Heap.class;
    }

    @Override
    public Seq<String> seats(Heap heap) {
        return seats;
    }

    @Override
    public int toAct(Heap heap) {
        return heap.result.isDefined() ? NOBODY : heap.toAct;
    }

    @Override
    public Menu<Integer> menu(Heap heap) {
        return Menu.lazy(3, slot -> slot < heap.sticks ? slot + 1 : null);
    }

    @Override
    public Option<Refusal> check(Heap heap, Integer taken) {
        return Option.when(taken < 1 || taken > Math.min(3, heap.sticks), new WrongCount(taken));
    }

    @Override
    public Heap apply(Heap heap, Integer taken, Umpire umpire) {
        Option<Result> result = Option.when(taken == heap.sticks, () -> winFor(heap.toAct, "last-stick"));
        return new Heap(heap.sticks - taken, after(heap.toAct, heap.playing), heap.playing, result);
    }

    @Override
    public Heap concede(Heap heap, int seat, Umpire umpire) {
        Vector<Integer> left = heap.playing.remove(seat);
        boolean oneSide = left.map(other -> other % sides).distinct().size() == 1;
        int toAct = heap.toAct == seat ? after(seat, left) : heap.toAct;
        return new Heap(heap.sticks, toAct, left, Option.when(oneSide, winFor(left.head(), Result.CONCESSION)));
    }

    @Override
    public boolean isPlaying(Heap heap, int seat) {
        return heap.playing.contains(seat);
    }

    private Result winFor(int seat, String reason) {
        return new Result(Vector.rangeBy(seat % sides, seats.size(), sides), reason);
    }

    private static int after(int seat, Vector<Integer> playing) {
        return playing.find(other -> other > seat).getOrElse(playing.head());
    }

    @Override
    public Option<Result> result(Heap heap) {
        return heap.result;
    }

    @Override
    public String text(Integer taken) {
        return taken.toString();
    }

    @Override
    public Integer parse(String text) {
        return Integer.valueOf(text);
    }

    @Override
    public Picture picture(Heap heap) {
        return Picture.of(1, 1, Ink.PLANKS);
    }

    @Override
    public String describe(Heap heap) {
        return heap.sticks + " sticks";
    }
}
