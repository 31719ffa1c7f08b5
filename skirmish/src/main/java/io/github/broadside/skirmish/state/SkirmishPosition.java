package io.github.broadside.skirmish.state;

import io.github.broadside.core.Game;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusals.NoSuchPiece;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Result;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Table;
import io.github.broadside.core.text.Names;
import io.github.broadside.skirmish.Cannon;
import io.github.broadside.skirmish.Feature;
import io.github.broadside.skirmish.Figure;
import io.github.broadside.skirmish.Island;
import io.github.broadside.skirmish.Site;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishRules;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.state.Chore.Declared;
import io.github.broadside.skirmish.state.Question.Turn;
import io.github.broadside.skirmish.state.Question.Window;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The one implementation of a state or a view. Its agenda is what is under way, the next thing first. */
public record SkirmishPosition(
        Field field,
        NameIndex names,
        Muster pieces,
        Array<Seat> seats,
        Array<Battery> batteries,
        @Nullable Hunt treasureHunt,
        Clock clock,
        List<Pending> agenda,
        @Nullable Result result)
        implements SkirmishState {

    public static SkirmishPosition of(SkirmishState state) {
        return (SkirmishPosition) state;
    }

    public boolean isHunt() {
        return treasureHunt != null;
    }

    /** The treasure hunt, for rules that only a hunt reaches. */
    public Hunt hunt() {
        return Objects.requireNonNull(treasureHunt, "This is not a treasure hunt");
    }

    public Piece piece(int id) {
        return pieces.get(id);
    }

    public Vector<Piece> pieces(Seq<Integer> ids) {
        return ids.size() == 1
                ? Vector.of(pieces.get(ids.head()))
                : Vector.ofAll(ids).map(pieces::get);
    }

    /** The figure of a name, dead or alive. */
    public @Nullable Piece find(String name) {
        int id = names.idOf(name);
        return id < 0 ? null : pieces.get(id);
    }

    /** The figure of a name that has been checked. */
    public Piece named(String name) {
        return pieces.get(names.idOf(name));
    }

    public Vector<Piece> named(Seq<String> checked) {
        return checked.size() == 1
                ? Vector.of(named(checked.head()))
                : Vector.ofAll(checked).map(this::named);
    }

    /** The living figures that pass a test, in order of id. */
    public Vector<Piece> living(Predicate<Piece> test) {
        return pieces.all(Trait.ALIVE, test);
    }

    /** The figures with a trait, in order of id. */
    public Vector<Piece> living(Trait trait) {
        return pieces.all(trait, any -> true);
    }

    public Vector<Piece> living(Trait trait, Predicate<Piece> test) {
        return pieces.all(trait, test);
    }

    /** The first living figure that passes a test. */
    public @Nullable Piece first(Predicate<Piece> test) {
        return pieces.first(Trait.ALIVE, test);
    }

    public @Nullable Piece first(Trait trait, Predicate<Piece> test) {
        return pieces.first(trait, test);
    }

    /** Whether a living figure passes a test. */
    public boolean any(Predicate<Piece> test) {
        return first(test) != null;
    }

    public boolean any(Trait trait) {
        return pieces.first(trait) != Muster.END;
    }

    public boolean any(Trait trait, Predicate<Piece> test) {
        return first(trait, test) != null;
    }

    /** The living figure nearest a point that passes a test; of two as near, the lower id. */
    public @Nullable Piece nearest(Point point, Predicate<Piece> test) {
        return pieces.nearest(point, test);
    }

    public Seat seat(int seat) {
        return seats.get(seat);
    }

    /** The number of the seat of this name, or nobody. */
    public int seatNamed(String name) {
        int exact = seats.indexWhere(seat -> seat.name().equals(name));
        return exact >= 0 ? exact : seats.indexWhere(seat -> Names.same(seat.name(), name));
    }

    /** The number of the cannon of this name, or -1. */
    public int cannonNamed(String name) {
        int exact = batteries.indexWhere(cannon -> cannon.name().equals(name));
        return exact >= 0 ? exact : batteries.indexWhere(cannon -> Names.same(cannon.name(), name));
    }

    /** This seat, or if it is out the next one clockwise that is not. */
    public int playingFrom(int seat) {
        for (int step = 0; step < seats.size(); step++) {
            int next = (seat + step) % seats.size();
            if (isPlaying(next)) {
                return next;
            }
        }
        return seat % seats.size();
    }

    /** The seats still playing, clockwise from one. */
    public Vector<Integer> clockwiseFrom(int seat) {
        var playing = new ArrayList<Integer>(seats.size());
        for (int step = 0; step < seats.size(); step++) {
            if (isPlaying((seat + step) % seats.size())) {
                playing.add((seat + step) % seats.size());
            }
        }
        return Vector.ofAll(playing);
    }

    /** The Captain's seat, or nobody. */
    public int captainSeat() {
        return treasureHunt == null ? Game.NOBODY : treasureHunt.captain();
    }

    /** The Captain's figure. */
    public @Nullable Piece captainPiece() {
        return captainSeat() == Game.NOBODY ? null : leader(captainSeat());
    }

    /** A seat's living Important Pirate, if this state shows him. */
    public @Nullable Piece leader(int seat) {
        int hidden = seats.get(seat).faceDown().leader();
        return hidden >= 0 ? pieces.get(hidden) : first(Trait.LEADER, piece -> piece.seat() == seat);
    }

    /** Whether a figure is a seat's, openly or face down. */
    public boolean belongsTo(Piece piece, int seat) {
        return piece.seat() == seat || seats.get(seat).faceDown().holds(piece.id());
    }

    /** A seat's living pirates, revealed or face down. */
    public Vector<Piece> piratesOf(int seat) {
        return living(piece -> belongsTo(piece, seat));
    }

    /** Whether a figure has had his move this round. */
    public boolean hasRolled(Piece piece) {
        return piece.activity().rolledIn() == round();
    }

    /** Whether a figure has shot, attacked or worked this round. */
    public boolean hasActed(Piece piece) {
        return piece.activity().actedIn() == round();
    }

    /** Whether a figure has yet to attack this round, and has done nothing that rules it out. */
    public boolean mayStrike(Piece piece) {
        Integer shotIn = piece.activity().shotIn();
        return !hasActed(piece) || (shotIn != null && shotIn == round());
    }

    /** Whether a figure is hampered by a heavy chest. */
    public boolean isBurdened(Piece piece) {
        return carriesChest(piece) && rules().chest() == SkirmishRules.Chest.HEAVY;
    }

    public boolean carriesChest(Piece piece) {
        Hunt.Chest chest = treasureHunt == null ? null : treasureHunt.chest();
        return chest != null && chest.carrier() == piece.id();
    }

    public @Nullable Piece carrierPiece() {
        Hunt.Chest chest = treasureHunt == null ? null : treasureHunt.chest();
        return chest == null || chest.carrier() == Game.NOBODY ? null : pieces.get(chest.carrier());
    }

    /** The question that heads the agenda, if one does. */
    public @Nullable Question asked() {
        return !agenda.isEmpty() && agenda.head() instanceof Question question ? question : null;
    }

    /** What the open window, if there is one, comes before. */
    public @Nullable Pending beneathWindow() {
        return agenda.size() > 1 && agenda.head() instanceof Window
                ? agenda.tail().head()
                : null;
    }

    public SkirmishPosition withPieces(Muster other) {
        return new SkirmishPosition(field, names, other, seats, batteries, treasureHunt, clock, agenda, result);
    }

    public SkirmishPosition withNewPiece(NameIndex more, Piece piece) {
        return new SkirmishPosition(
                field, more, pieces.plus(piece), seats, batteries, treasureHunt, clock, agenda, result);
    }

    public SkirmishPosition withSeats(Array<Seat> other) {
        return new SkirmishPosition(field, names, pieces, other, batteries, treasureHunt, clock, agenda, result);
    }

    public SkirmishPosition withBatteries(Array<Battery> other) {
        return new SkirmishPosition(field, names, pieces, seats, other, treasureHunt, clock, agenda, result);
    }

    public SkirmishPosition with(Hunt other) {
        return new SkirmishPosition(field, names, pieces, seats, batteries, other, clock, agenda, result);
    }

    public SkirmishPosition with(Clock other) {
        return new SkirmishPosition(field, names, pieces, seats, batteries, treasureHunt, other, agenda, result);
    }

    public SkirmishPosition withAgenda(List<Pending> other) {
        return new SkirmishPosition(field, names, pieces, seats, batteries, treasureHunt, clock, other, result);
    }

    public SkirmishPosition ended(Result ending) {
        return new SkirmishPosition(field, names, pieces, seats, batteries, treasureHunt, clock, List.empty(), ending);
    }

    @Override
    public SkirmishRules rules() {
        return field.rules();
    }

    @Override
    public Table table() {
        return field.table();
    }

    @Override
    public Seq<Feature> terrain() {
        return field.terrain();
    }

    @Override
    public Option<Island> island() {
        return Option.of(treasureHunt).map(Hunt::island);
    }

    @Override
    public Seq<String> sides() {
        return seats.map(Seat::name);
    }

    @Override
    public boolean isPlaying(int seat) {
        return !seats.get(seat).out();
    }

    @Override
    public int round() {
        return clock.round();
    }

    @Override
    public int activeSeat() {
        return clock.active();
    }

    @Override
    public Seq<Figure> figures() {
        return Seq.narrow(pieces.all());
    }

    @Override
    public Figure figure(String name) {
        return findFigure(name).getOrElseThrow(() -> new RefusedException(new NoSuchPiece(name)));
    }

    @Override
    public Option<Figure> findFigure(String name) {
        return Option.of(find(name));
    }

    @Override
    public int moverOf(Figure figure) {
        return Sides.moverOf(this, (Piece) figure);
    }

    @Override
    public boolean areEnemies(Figure one, Figure other) {
        return Sides.areEnemies(this, (Piece) one, (Piece) other);
    }

    @Override
    public Seq<Figure> groupOf(Figure figure) {
        return Seq.narrow(Groups.of(this, (Piece) figure));
    }

    @Override
    public Seq<Cannon> cannon() {
        return Seq.narrow(batteries);
    }

    @Override
    public Option<Integer> captain() {
        return Option.when(captainSeat() != Game.NOBODY, captainSeat());
    }

    @Override
    public Option<Figure> leaderOf(int seat) {
        return Option.of(leader(seat));
    }

    @Override
    public Seq<Figure> hiddenPiratesOf(int seat) {
        return Seq.narrow(pieces(seats.get(seat).faceDown().pirates()));
    }

    @Override
    public Seq<Figure> suspectsOf(int seat) {
        return Seq.narrow(pieces(seats.get(seat).memory().suspects()));
    }

    @Override
    public Seq<Card> handOf(int seat) {
        return isPlaying(seat) ? seats.get(seat).hand().cards() : Vector.empty();
    }

    @Override
    public int handSize(int seat) {
        return isPlaying(seat) ? seats.get(seat).hand().size() : 0;
    }

    @Override
    public Seq<Card> discards() {
        return isHunt() ? hunt().piles().discards() : Vector.empty();
    }

    @Override
    public Option<Site> map() {
        return isHunt() ? Option.of(hunt().map().site()) : Option.none();
    }

    @Override
    public Seq<Site> emptySites() {
        return isHunt() ? Site.mapped().removeAll(hunt().digging().possible()) : Vector.empty();
    }

    @Override
    public Option<Point> chest() {
        return carrier()
                .map(Figure::at)
                .orElse(() -> Option.of(isHunt() ? hunt().chest() : null).map(Hunt.Chest::at));
    }

    @Override
    public Option<Figure> carrier() {
        return Option.of(carrierPiece());
    }

    @Override
    public Option<Hull> rowingBoat() {
        return Option.when(isHunt(), () -> Boating.hull(this));
    }

    @Override
    public Option<Moment> moment() {
        return asked() instanceof Window window
                ? Option.some(window.moment())
                : Option.when(asked() instanceof Turn, Moment.OWN_TURN);
    }

    @Override
    public Seq<Figure> aboutToAct() {
        return beneathWindow() instanceof Declared declared ? Seq.narrow(pieces(declared.figures())) : Vector.empty();
    }

    @Override
    public String question() {
        Question asked = asked();
        return asked == null ? "Nothing is asked." : asked.text(this);
    }

    /** Only what is public, so that a log gives no hand, loyalty or map away. */
    @Override
    public String toString() {
        return Skirmish.GAME.describe(Skirmish.GAME.publicView(this));
    }
}
