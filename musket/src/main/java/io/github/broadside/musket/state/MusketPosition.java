package io.github.broadside.musket.state;

import io.github.broadside.core.Refusals;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Result;
import io.github.broadside.core.table.Table;
import io.github.broadside.musket.Feature;
import io.github.broadside.musket.Figure;
import io.github.broadside.musket.Musket;
import io.github.broadside.musket.MusketRules;
import io.github.broadside.musket.MusketState;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The whole state of a game. Its components are the save format. */
public record MusketPosition(
        MusketRules rules, Ground ground, Seq<String> sides, Ranks ranks, Turn turn, Option<Result> result)
        implements MusketState {

    public static MusketPosition of(MusketState state) {
        return (MusketPosition) state;
    }

    public Soldier soldier(int id) {
        return ranks.get(id);
    }

    public MusketPosition with(int id, Soldier changed) {
        return new MusketPosition(rules, ground, sides, ranks.with(id, changed), turn, result);
    }

    public MusketPosition with(Turn next) {
        return new MusketPosition(rules, ground, sides, ranks, next, result);
    }

    public MusketPosition kill(int id) {
        return with(id, soldier(id).killed()).with(turn.withLossFor(soldier(id).seat()));
    }

    public MusketPosition ended(Result ending) {
        return new MusketPosition(rules, ground, sides, ranks, turn, Option.some(ending));
    }

    @Override
    public Table table() {
        return ground.table();
    }

    @Override
    public Seq<Feature> terrain() {
        return ground.terrain();
    }

    @Override
    public int round() {
        return turn.round();
    }

    @Override
    public int activeSeat() {
        return turn.seat();
    }

    @Override
    public Seq<Figure> figures() {
        return Seq.narrow(ranks.all());
    }

    @Override
    public Figure figure(String name) {
        int id = ranks.idOf(name);
        if (id < 0) {
            throw new RefusedException(new Refusals.NoSuchPiece(name));
        }
        return soldier(id);
    }

    @Override
    public Seq<Figure> inPlay(int seat) {
        return figures().filter(figure -> figure.seat() == seat && !figure.dead());
    }

    @Override
    public int casualties(int seat) {
        return ranks.until(seat) - ranks.from(seat) - ranks.living(seat);
    }

    @Override
    public Seq<Figure> yetToAct() {
        return result.isDefined() ? Vector.empty() : turn.waiting().all().map(this::soldier);
    }

    @Override
    public String toString() {
        return Musket.GAME.describe(this);
    }
}
