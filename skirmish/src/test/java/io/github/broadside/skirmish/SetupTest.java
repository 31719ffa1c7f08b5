package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Length.inches;
import static io.github.broadside.core.table.Point.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.broadside.core.Match;
import io.github.broadside.core.table.Angle;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.SkirmishAction.Allot;
import io.github.broadside.skirmish.SkirmishAction.Attack;
import io.github.broadside.skirmish.SkirmishAction.GoFirst;
import io.github.broadside.skirmish.SkirmishAction.Guard;
import io.github.broadside.skirmish.SkirmishAction.Send;
import io.github.broadside.skirmish.SkirmishAction.Shoot;
import io.github.broadside.skirmish.SkirmishRefusal.OffTable;
import io.github.broadside.skirmish.SkirmishRefusal.OutOfRange;
import io.github.broadside.skirmish.SkirmishRefusal.OutOfReach;
import io.github.broadside.skirmish.SkirmishRefusal.Overlap;
import io.github.broadside.skirmish.SkirmishRefusal.WrongSideCount;
import io.github.broadside.skirmish.combat.Gun;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class SetupTest {
    private static UnaryOperator<Force> lone(String name, Point at) {
        return force -> force.pirate(Pirate.named(name).with(Gun.PISTOL), at);
    }

    private static SkirmishSetup duel(Point bob) {
        return Skirmish.game().side("A", lone("Ned", at(2, 2))).side("B", lone("Bob", bob));
    }

    private static SkirmishSetup withShip(Shape.Hull ship) {
        return Skirmish.game().island(Island.standard().withShip(ship));
    }

    /** A hunt in which the Captain has shown his henchmen, and must post the guards. */
    private static Match<SkirmishState, SkirmishAction> posting(SkirmishSetup setup) {
        return setup.start(Dice.seeded(1)).timeOut().get().timeOut().get();
    }

    private static Seq<String> hands(SkirmishState state) {
        return state.figures()
                .tail()
                .filter(figure -> figure.duty() == Duty.NONE)
                .map(Figure::name);
    }

    @Test
    void theOrderOfTheCallsDoesNotMatter() {
        Vector<UnaryOperator<SkirmishSetup>> calls = Vector.of(
                setup -> setup.scenario("brawl"),
                setup -> setup.table(inches(40), inches(30)),
                setup -> setup.terrain(Terrain.SCRUB, Shape.circle(at(5, 5), 1)),
                setup -> setup.cannon("Meg", at(3, 3), Angle.EAST),
                setup -> setup.side("A", lone("Ned", at(2, 2))).side("B", lone("Bob", at(9, 2))));
        SkirmishState state = calls.permutations()
                .map(order -> order.foldLeft(Skirmish.game(), (setup, call) -> call.apply(setup))
                        .layOut()
                        .get())
                .distinct()
                .single();
        assertThat(state.sides()).containsExactly("A", "B");
        assertThat(state.table().width()).isEqualTo(40);
        assertThat(state.terrain()).hasSize(5 + 1);
        assertThat(state.cannon().map(Cannon::name)).containsExactly("Meg");
    }

    @Test
    void aHuntKeepsItsTerrainAndCannonUnlessItIsBared() {
        SkirmishSetup larger = Skirmish.game().table(inches(80), inches(80));
        assertThat(larger.layOut().get().cannon()).hasSize(4);
        assertThat(larger.layOut().get().terrain()).isNotEmpty();
        SkirmishState bare =
                larger.cannon("Meg", at(36, 8), Angle.NORTH).bare().layOut().get();
        assertThat(bare.cannon().map(Cannon::name)).containsExactly("Meg");
        assertThat(bare.terrain()).isEmpty();
    }

    @Test
    void theCannonGoWithTheShip() {
        assertThat(withShip(Shape.hull(at(15, 8), Angle.NORTH, 10, 4))
                        .layOut()
                        .get()
                        .cannon()
                        .map(Cannon::at))
                .containsExactly(at(13, 10), at(13, 6), at(17, 10), at(17, 6));
    }

    @Test
    void badSetUpsAreRefused() {
        assertThat(duel(at(2.5, 2)).layOut().getLeft()).isEqualTo(new Overlap("Ned", "Bob"));
        assertThat(duel(at(0, 9)).layOut().getLeft()).isEqualTo(new OffTable("Bob", at(0, 9)));
        assertThat(Skirmish.game().side("A", lone("Ned", at(2, 2))).layOut().getLeft())
                .isEqualTo(new WrongSideCount(1, 2, 6));
        assertThat(duel(at(9, 2)).island(Island.standard()).layOut().getLeft().message())
                .contains("takes no island");
        assertThat(withShip(Shape.hull(at(36, 5), Angle.EAST, 2, 1))
                        .layOut()
                        .getLeft()
                        .message())
                .contains("room on deck");
    }

    @Test
    void rangeAndReachAreRefusedWithTheirFigures() {
        var match = duel(at(10, 2)).start(Dice.given().drawing("A")).then(new GoFirst());
        assertThat(match.check(new Shoot("Bob", "Ned"))).contains(new OutOfRange("Bob", 7, 6));
        assertThat(match.check(new Attack("Bob", Vector.of("Ned")))).contains(new OutOfReach("Ned", "Bob", 7, 1));
    }

    @Test
    void aSideOfAnOpenFightCanBeMadeSmaller() {
        SkirmishSetup brawl = Skirmish.game().scenario("brawl");
        SkirmishState smaller = brawl.forceSize(1, 2).layOut().get();
        assertThat(smaller.figures().flatMap(Figure::owner)).containsExactly(0, 0, 0, 0, 0, 0, 1, 1);
        assertThat(smaller.terrain()).isEqualTo(brawl.layOut().get().terrain());
        assertThatThrownBy(() -> brawl.forceSize(1, 7)).hasMessageContaining("1 to 6 pirates");
        assertThatThrownBy(() -> Skirmish.game().forceSize(0, 3)).isInstanceOf(BadInputException.class);
    }

    @Test
    void theCaptainPostsAsManyGuardsAsTheDeckHasRoomFor() {
        var match = posting(Skirmish.game());
        var thirty = new Guard(hands(match.state()).take(30));
        assertThat(match.then(thirty).state().figures().count(figure -> figure.place() == Place.ABOARD))
                .isEqualTo(30);
        assertThat(match.check(new Guard(thirty.figures().take(2)))).isNotEmpty();
        assertThat(posting(withShip(Shape.hull(at(36, 5), Angle.EAST, 10, 4))).check(thirty))
                .isNotEmpty();
    }

    @Test
    void withNobodyLeftToSendTheCaptainIsNotAsked() {
        var match = posting(Skirmish.game());
        match = match.withDice(Dice.given(1).drawingFrom(Dice.seeded(1)))
                .then(new Guard(hands(match.state()).take(3)));
        assertThat(match.then(new Send(hands(match.state()), "Blue")).state().round())
                .isEqualTo(1);
    }

    @Test
    void aSetUpCanBeViewedSampledAndShownBeforeTheDeal() {
        SkirmishState setUp = Skirmish.game().layOut().get();
        SkirmishState view = Skirmish.GAME.view(setUp, 1);
        assertThat(Skirmish.GAME.sample(view, 1, Dice.seeded(1))).isEqualTo(setUp);
        assertThat(Skirmish.GAME.describe(view)).contains("Captain Grimsby");
    }

    @Test
    void everyPartyButTheShipsStartsOnTheBeach() {
        var match = Skirmish.game().start(Dice.seeded(1));
        while (match.state().round() == 0) {
            match = match.then(Skirmish.heuristic().choose(match.decision(1)));
        }

        assertThat(match.state().figures().filter(figure -> figure.duty() != Duty.SHIP_GUARD))
                .hasSize(47)
                .allMatch(figure -> Island.standard().site(Site.BEACH).contains(figure.at()));
    }

    @Test
    void theCaptainMayAllotTheTreasurePartyButStillMovesHisOwnMen() {
        var match = posting(Skirmish.game());
        int captain = match.state().captain().get();
        int other = (captain + 1) % 4;
        var allot = new Allot(match.seats().get(other));
        match = match.withDice(Dice.given(1).drawingFrom(Dice.seeded(1)))
                .then(new Guard(hands(match.state()).take(3)))
                .then(allot);
        assertThat(match.check(allot)).isNotEmpty();
        SkirmishState state = match.then(new Send(hands(match.state()).take(1), "Blue"))
                .then(Skirmish.pass())
                .state();

        assertThat(state.figures().filter(figure -> figure.duty() == Duty.TREASURE))
                .hasSize(46)
                .allMatch(figure -> state.moverOf(figure) == figure.owner().getOrElse(other));
    }
}
