package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.skirmish.Skirmish.card;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Match;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.Rolled;
import io.github.broadside.core.Umpire;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Faces;
import io.github.broadside.dice.GivenDice;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Deck;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.rules.loyalty.Loyalties;
import io.github.broadside.skirmish.rules.play.Play;
import io.github.broadside.skirmish.state.Chore.NewRound;
import io.github.broadside.skirmish.state.Chore.RoundEnd;
import io.github.broadside.skirmish.state.Chore.TurnEnd;
import io.github.broadside.skirmish.state.Clock;
import io.github.broadside.skirmish.state.Hunt;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.Question.Turn;
import io.github.broadside.skirmish.state.Seat;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.github.broadside.skirmish.state.Trait;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.UnaryOperator;

/** A treasure hunt for three seats, or an open fight, arranged by hand and then played as a real match on scripted dice. */
final class Scene {
    static final int BLUE = 0;
    static final int ORANGE = 1;
    static final int SKY = 2;

    private static final Vector<String> CREW = Vector.of(
            "Cap", "Ned", "Sam", "Ann", "Bob", "Cal", "Dan", "Eli", "Fay", "Gus", "Hal", "Ike", "Jem", "Kit", "Lem",
            "Mat", "Nat", "Oli");

    private final Play play;

    /**
     * Orange's turn in round 1. Blue is the Captain, Cap, and has the map of the Old Tree. Ned secretly leads Orange, who also
     * holds Dan and Eli; Sam secretly leads Sky, who holds Fay; Blue holds Gus. All have a pistol and stand far apart.
     */
    Scene(UnaryOperator<SkirmishRules> rules) {
        this(rules, setup -> setup);
    }

    private Scene(UnaryOperator<SkirmishRules> rules, UnaryOperator<SkirmishSetup> change) {
        Vector<Pirate> crew = CREW.zipWithIndex(
                        (name, id) -> id <= 4 ? Pirate.named(name).titled() : Pirate.named(name))
                .map(pirate -> pirate.with(Gun.PISTOL));
        var bare = Skirmish.game()
                .bare()
                .cannon("Bess", at(40, 8), Angle.NORTH)
                .crew(crew)
                .seats(3)
                .rules(rules);
        play = new Play((SkirmishPosition) change.apply(bare).layOut().get(), Umpire.silent(Dice.given()));
        play.change(
                play.state().living(Trait.ALIVE),
                piece -> piece.placed(Point.at(14 + 5 * (piece.id() % 9), 48 + 5 * (piece.id() / 9)), Place.ASHORE));
        play.put(play.piece(0).with(new Piece.Loyalty(Standing.LEADER, BLUE)));
        play.set(play.hunt().withCaptain(BLUE).with(new Hunt.TreasureMap(Site.OLD_TREE, Vector.of(BLUE), 0)));
        play.set(
                BLUE,
                play.seat(BLUE)
                        .with(Seat.FaceDown.NOTHING.plus(9))
                        .with(new Seat.Memory(Vector.of(1, 2, 3, 4), Vector.empty(), Vector.empty())));
        play.set(ORANGE, play.seat(ORANGE).with(new Seat.FaceDown(1, Vector.of(6, 7), 0)));
        play.set(SKY, play.seat(SKY).with(new Seat.FaceDown(2, Vector.of(8), 0)));
        turnOf(ORANGE);
    }

    Scene() {
        this(rules -> rules);
    }

    private Scene(SkirmishSetup fight) {
        play = new Play((SkirmishPosition) fight.layOut().get(), Umpire.silent(Dice.given()));
        turnOf(0);
    }

    /** The hunt with an empty play deck, so that no turn brings a card. Whoever is handed one is asked at every window. */
    static Scene quiet() {
        return quiet(setup -> setup);
    }

    static Scene quiet(UnaryOperator<SkirmishSetup> change) {
        return new Scene(rules -> rules.withDeck(Deck.empty()), change);
    }

    /** The first side's turn. Its Ned stands at 10,20; its Sam, Tom and Wat, and the enemy's Bob and Cal, are far off. */
    static Scene fight(UnaryOperator<SkirmishSetup> change) {
        return new Scene(change.apply(Skirmish.game()
                .table(inches(60), inches(60))
                .side(
                        "Ours",
                        side -> side.pirate(Pirate.named("Ned"), at(10, 20))
                                .pirate(Pirate.named("Sam"), at(2, 58))
                                .pirate(Pirate.named("Tom"), at(6, 58))
                                .pirate(Pirate.named("Wat"), at(10, 58)))
                .side(
                        "Theirs",
                        side -> side.pirate(Pirate.named("Bob"), at(50, 58)).pirate(Pirate.named("Cal"), at(58, 58)))));
    }

    static Scene fight() {
        return fight(setup -> setup);
    }

    Scene armed(String name, UnaryOperator<Pirate> arms) {
        Piece piece = play.state().named(name);
        play.put(Piece.of(piece.id(), arms.apply(piece.pirate()), piece.at(), piece.loyalty())
                .placed(piece.at(), piece.place()));
        return this;
    }

    Scene wounded(String name, Wound wound) {
        play.put(play.state().named(name).with(wound));
        return this;
    }

    Scene drunk(String name, Drink drink) {
        play.put(play.state().named(name).with(drink, 0));
        return this;
    }

    /** With these figures in the boat, which lies at a place with its bow to the ship. */
    Scene afloat(double x, double y, String... names) {
        play.set(play.hunt().with(new Hunt.RowingBoat(at(x, y), Angle.SOUTH, 0, 0, 0)));
        play.change(Vector.of(names).map(play.state()::named), piece -> piece.placed(at(x, y), Place.IN_BOAT));
        return this;
    }

    Scene mapOf(Site site) {
        play.set(play.hunt().with(play.hunt().map().showing(site)));
        return this;
    }

    /** With other face-down cards before a seat: its Important Pirate, and the rest. */
    Scene dealt(int seat, String leader, String... pirates) {
        NameIndex names = play.state().names();
        play.set(
                seat,
                play.seat(seat)
                        .with(new Seat.FaceDown(
                                names.idOf(leader), Vector.of(pirates).map(names::idOf), 0)));
        return this;
    }

    Scene turnOf(int seat) {
        play.set(Clock.START.dealt(1, seat));
        play.set(play.state().withAgenda(List.of(new Turn(seat), new TurnEnd(seat), new RoundEnd(), new NewRound())));
        return this;
    }

    Scene put(String name, double x, double y) {
        boolean onDeck = play.state().isHunt() && y < 10;
        play.put(play.state().named(name).placed(Point.at(x, y), onDeck ? Place.ABOARD : Place.ASHORE));
        return this;
    }

    Scene party(Duty duty, int mover, String... names) {
        play.change(Vector.of(names).map(play.state()::named), piece -> piece.ordered(duty, mover));
        return this;
    }

    Scene shown(String... names) {
        Vector.of(names)
                .forEach(name -> Loyalties.turnUp(play, play.state().named(name).id()));
        return this;
    }

    Scene holding(int seat, Card card) {
        play.set(seat, play.seat(seat).with(play.seat(seat).hand().plus(card)));
        return this;
    }

    Scene carrying(String name) {
        Piece piece = play.state().named(name);
        play.set(play.hunt().with(new Hunt.Chest(piece.id(), piece.at(), piece.place())));
        return this;
    }

    /** Plays actions, on these faces, all of which must be used. A draw takes the first card of its pile. */
    Match<SkirmishState, SkirmishAction> play(String actions, int... faces) {
        GivenDice dice = Dice.given(faces).drawingFrom(roll -> Faces.of(1));
        Match<SkirmishState, SkirmishAction> match = Match.start(Skirmish.GAME, play.state(), dice);
        for (String text : Vector.of(actions.split(";", -1)).filter(each -> !each.isBlank())) {
            match = match.playText(text).getOrElseThrow(RefusedException::new);
        }
        int thrown = match.events()
                .filter(Rolled.class::isInstance)
                .map(roll -> ((Rolled) roll).faces().size())
                .sum()
                .intValue();
        assertThat(thrown).as("faces thrown").isEqualTo(faces.length);
        return match;
    }

    SkirmishState after(String actions, int... faces) {
        return play(actions, faces).state();
    }

    Wound woundOf(String name, String actions, int... faces) {
        return after(actions, faces).figure(name).wound();
    }

    Seq<String> story(String actions, int... faces) {
        return play(actions, faces).events().map(Event::sentence);
    }

    /** Why the last of these actions is refused. */
    String refusal(String actions, int... faces) {
        int last = actions.lastIndexOf(';');
        return play(actions.substring(0, Math.max(0, last)), faces)
                .playText(actions.substring(last + 1))
                .getLeft()
                .message();
    }

    static Figure man(SkirmishState state, String name) {
        return state.figure(name);
    }
}
