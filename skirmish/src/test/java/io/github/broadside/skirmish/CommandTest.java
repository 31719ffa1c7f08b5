package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.skirmish.Scene.BLUE;
import static io.github.broadside.skirmish.Scene.ORANGE;
import static io.github.broadside.skirmish.Scene.SKY;
import static io.github.broadside.skirmish.Scene.man;
import static io.github.broadside.skirmish.Skirmish.card;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Event;
import io.github.broadside.core.Game;
import io.github.broadside.core.Policy;
import io.github.broadside.dice.Dice;
import io.github.broadside.skirmish.SkirmishAction.Guard;
import io.github.broadside.skirmish.cards.Deck;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.combat.Wound;
import io.github.broadside.skirmish.state.Footing;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

/** Who moves whom, who may fight whom, and who takes over from the dead. */
class CommandTest {
    private static final String KILL_CAP = "attack Cap with Dan";

    private static Scene besideTheCaptain() {
        return Scene.quiet().shown("Dan").put("Dan", 30, 30).put("Cap", 31, 30);
    }

    private static boolean isTheCompanysEnemy(SkirmishState state, String name) {
        return state.areEnemies(man(state, name), man(state, "Oli"));
    }

    @Test
    void theCaptainSetsAtLeastAsManyTasksAsHeThrows() {
        var match =
                Skirmish.game().start(Dice.seeded(1)).timeOut().get().timeOut().get();
        match = match.withDice(Dice.given(2).drawingFrom(Dice.seeded(1)))
                .timeOut()
                .get()
                .timeOut()
                .get();
        assertThat(match.playText("pass").isLeft()).isTrue();

        SkirmishState setOut = match.timeOut().get().playText("pass").get().state();
        assertThat(setOut.figures().map(Figure::duty).distinct())
                .containsExactlyInAnyOrder(Duty.SHIP_GUARD, Duty.LOOK_OUT, Duty.WATER, Duty.TREASURE);
        assertThat(setOut.figures().count(figure -> figure.standing() == Standing.CREW))
                .as("henchmen")
                .isEqualTo(2);
        assertThat(Vector.range(0, 4).map(setOut::handSize)).containsOnly(1);
    }

    @Test
    void theBlackSpotGoesFirstOrPassesLeftAndPlayGoesClockwise() {
        Scene scene = Scene.quiet();

        assertThat(scene.after("end; first").activeSeat()).isEqualTo(BLUE);
        assertThat(scene.story("end; pass; end; end").filter(line -> line.contains("'s turn")))
                .containsExactly("Orange's turn.", "Sky's turn.", "Blue's turn, as Captain.");
    }

    @Test
    void revealingTakesAFreePirateFromTheCaptainButEndsNoOrders() {
        Scene scene = Scene.quiet().party(Duty.FRUIT, SKY, "Eli");
        SkirmishState after = scene.after("reveal Dan; reveal Eli");

        assertThat(scene.refusal("move Dan")).contains("another seat");
        assertThat(after.moverOf(man(after, "Dan"))).isEqualTo(ORANGE);
        assertThat(after.moverOf(man(after, "Eli"))).isEqualTo(SKY);
        assertThat(scene.refusal("reveal Fay")).contains("not one of your");
    }

    @Test
    void aFigureMovesOnceARoundWhoeverMovesHim() {
        assertThat(Scene.quiet().refusal("end; first; move Dan; pass; end; reveal Dan; move Dan", 1, 1))
                .contains("has had his move");
    }

    @Test
    void aPartyIsNotBroughtHomeByOneWhoNeverLeft() {
        Scene scene = Scene.quiet()
                .put("Hal", 64, 29)
                .put("Ike", 62, 29)
                .put("Jem", 30, 23)
                .wounded("Jem", Wound.RED)
                .party(Duty.LOOK_OUT, ORANGE, "Hal", "Ike", "Jem");
        String done = "move Jem; end";

        assertThat(man(scene.after(done, 1, 6), "Hal").duty()).isEqualTo(Duty.LOOK_OUT);
        assertThat(man(scene.after(done + "; pass; march Hal", 1, 6, 5, 5), "Hal")
                        .duty())
                .isEqualTo(Duty.NONE);
    }

    @Test
    void anAttackFreesTheGuards() {
        Scene ship = Scene.quiet()
                .shown("Dan")
                .put("Dan", 30, 5)
                .put("Hal", 31, 5)
                .put("Ike", 40, 5)
                .party(Duty.SHIP_GUARD, Game.NOBODY, "Hal", "Ike");
        Scene boat =
                Scene.quiet().shown("Dan").put("Dan", 40, 7).put("Hal", 40, 22).party(Duty.BOAT_GUARD, SKY, "Hal");

        assertThat(man(ship.after("attack Hal with Dan", 3, 3), "Ike").duty()).isEqualTo(Duty.NONE);
        assertThat(man(ship.drunk("Hal", Drink.FALLEN).after("heave Hal with Dan"), "Ike")
                        .duty())
                .isEqualTo(Duty.NONE);
        assertThat(boat.story("fire Bess at Hal with Dan", 1)).contains("No orders now bind the Rowing Boat Guard.");
    }

    @Test
    void thoseCaughtInASpreadHaveBeenAttackedToo() {
        Scene scene = Scene.quiet()
                .shown("Dan", "Fay")
                .armed("Dan", dan -> dan.with(Gun.BLUNDERBUSS))
                .put("Dan", 30, 22)
                .put("Fay", 35, 22)
                .put("Hal", 38, 22)
                .party(Duty.BOAT_GUARD, SKY, "Hal");
        SkirmishState after = scene.after("shoot Fay with Dan", 12);

        assertThat(isTheCompanysEnemy(after, "Dan")).isTrue();
        assertThat(man(after, "Hal").duty()).isEqualTo(Duty.NONE);

        scene.armed("Cap", cap -> cap.with(Gun.BLUNDERBUSS))
                .put("Dan", 30, 30)
                .put("Cap", 30, 22)
                .turnOf(BLUE);
        assertThat(man(scene.after("shoot Fay with Cap", 12), "Hal").duty()).isEqualTo(Duty.BOAT_GUARD);
    }

    @Test
    void soHaveThoseUnderABallOrGrape() {
        Scene scene = Scene.quiet()
                .shown("Dan", "Fay")
                .put("Dan", 40, 7)
                .put("Fay", 40, 21)
                .put("Hal", 40, 25);
        String fire = "fire Bess at Fay with Dan";

        assertThat(isTheCompanysEnemy(scene.after(fire, 1), "Dan")).isFalse();
        assertThat(isTheCompanysEnemy(scene.after(fire, 6), "Dan")).isTrue();
        assertThat(isTheCompanysEnemy(scene.after("load Bess grape with Dan; end; pass; " + fire, 1, 6, 6), "Dan"))
                .isTrue();
    }

    @Test
    void followersAndRevealedMenUnderOrdersStartNoFights() {
        Scene scene = Scene.quiet()
                .shown("Dan", "Fay")
                .put("Fay", 40, 23)
                .put("Dan", 41, 23)
                .put("Hal", 39, 23)
                .party(Duty.WOOD, ORANGE, "Dan")
                .party(Duty.FOLLOWER, ORANGE, "Hal");

        assertThat(scene.refusal("attack Fay with Dan")).contains("may not attack");
        assertThat(scene.refusal("attack Fay with Hal")).contains("may not attack");
    }

    @Test
    void aCaptainWhoDiesAttackingLeavesHisPostToTheDefender() {
        SkirmishState after = besideTheCaptain().turnOf(BLUE).after("attack Dan with Cap; reveal Ned", 1, 6);

        assertThat(after.captain()).contains(ORANGE);
        assertThat(man(after, "Ned").standing()).isEqualTo(Standing.LEADER);
    }

    @Test
    void withNoKillerThePostGoesClockwiseOrIsVacant() {
        Scene scene = Scene.quiet().put("Cap", 30, 30).wounded("Cap", Wound.RED).turnOf(BLUE);
        String bleeds = "move Cap; go 40,30; promote Gus";

        SkirmishState vacant = scene.after(bleeds + "; end; pass", 6, 1);
        assertThat(vacant.captain()).isEmpty();
        assertThat(vacant.moverOf(man(vacant, "Hal")))
                .as("the Black Spot's holder")
                .isEqualTo(ORANGE);
        assertThat(scene.shown("Sam").after(bleeds, 6, 1).captain()).contains(SKY);
        assertThat(scene.shown("Ned").after(bleeds, 6, 1).captain()).contains(ORANGE);
    }

    @Test
    void aDeadMansCardIsTurnedUpAndADeadLeaderIsReplaced() {
        Scene scene = Scene.quiet().shown("Dan").put("Dan", 30, 30).put("Sam", 31, 30);

        assertThat(scene.shown("Fay").story("attack Sam with Dan", 6, 1))
                .containsSubsequence(
                        "Sam turns out to have been Sky's Important Pirate!", "Fay steps up to lead Sky's men.");

        assertThat(scene.after("attack Sam with Dan", 6, 1).captain()).contains(BLUE);
    }

    @Test
    void aSeatWithNoPiratesIsOutAndLosesItsHandAndParties() {
        Scene scene = Scene.quiet()
                .dealt(SKY, "Sam")
                .holding(SKY, card("trap"))
                .party(Duty.FRUIT, SKY, "Hal")
                .shown("Dan")
                .put("Dan", 30, 30)
                .put("Sam", 31, 30);
        SkirmishState after = scene.after("attack Sam with Dan; pass", 6, 1);

        assertThat(after.isPlaying(SKY)).isFalse();
        assertThat(after.handSize(SKY)).isZero();
        assertThat(after.moverOf(man(after, "Hal"))).isEqualTo(BLUE);
    }

    @Test
    void theHandOfASeatThatIsOutComesBackWithTheDiscards() {
        Scene scene = new Scene(rules -> rules.withDeck(Deck.empty().with(card("trap"), 1)))
                .dealt(SKY, "Sam")
                .holding(SKY, card("trap"))
                .shown("Dan")
                .put("Dan", 30, 30)
                .put("Sam", 31, 30);

        assertThat(scene.after("attack Sam with Dan; pass; end; first", 6, 1).handOf(BLUE))
                .containsExactly(card("trap"));
    }

    @Test
    void theNewCaptainCommandsTheCompanyThatHeFought() {
        SkirmishState after = besideTheCaptain().after(KILL_CAP + "; reveal Ned", 6, 1);

        assertThat(after.moverOf(man(after, "Hal"))).isEqualTo(ORANGE);
        assertThat(isTheCompanysEnemy(after, "Dan")).isFalse();
    }

    @Test
    void theCompanyFightsOnlyASeatThatHasAttackedItOrTheCaptainsMen() {
        Scene scene = Scene.quiet()
                .shown("Dan", "Fay", "Gus")
                .put("Dan", 30, 30)
                .put("Hal", 31, 30)
                .put("Fay", 29, 30)
                .put("Gus", 30, 31);
        String reply = "; end; first; attack Dan with Hal";

        // Dan has three against him, so a throw that is higher by 2 ties.
        assertThat(scene.woundOf("Dan", "attack Hal with Dan" + reply, 5, 3, 2, 3))
                .isEqualTo(Wound.YELLOW);
        assertThat(scene.woundOf("Dan", "attack Gus with Dan" + reply, 4, 3, 2, 3))
                .isEqualTo(Wound.YELLOW);
        assertThat(scene.refusal("attack Fay with Dan" + reply, 3, 3)).contains("may not attack");
        assertThat(scene.play("attack Hal with Dan; end; first", 5, 3)
                        .menu()
                        .toVector()
                        .map(Skirmish.GAME::text))
                .contains("attack Dan with Hal")
                .doesNotContain("attack Hal with Gus");
    }

    @Test
    void aFaceDownPirateWhoIsPromotedStaysFaceDown() {
        Scene scene = Scene.quiet().shown("Dan").put("Dan", 30, 30).put("Sam", 31, 30);
        var match = scene.play("attack Sam with Dan; promote Fay", 6, 1);

        assertThat(scene.refusal("attack Sam with Dan; promote Hal", 6, 1)).contains("not one of your pirates");
        assertThat(match.view(SKY).leaderOf(SKY).map(Figure::name)).contains("Fay");
        assertThat(match.view(ORANGE).leaderOf(SKY)).isEmpty();
        assertThat(match.eventsFor(ORANGE).map(Event::sentence)).noneMatch(line -> line.contains("Fay"));
        assertThat(Vector.tabulate(50, seed -> Skirmish.GAME.sample(match.view(ORANGE), ORANGE, Dice.seeded(seed)))
                        .flatMap(sample -> sample.leaderOf(SKY)))
                .anyMatch(leader -> !leader.pirate().important());
    }

    @Test
    void theCaptainsKillerMayStayHiddenAndLetThePostGo() {
        SkirmishState after = besideTheCaptain().shown("Sam").after(KILL_CAP + "; pass", 6, 1);

        assertThat(man(after, "Ned").standing()).isEqualTo(Standing.UNKNOWN);
        assertThat(after.captain()).contains(SKY);
        assertThat(besideTheCaptain().refusal(KILL_CAP + "; reveal Eli", 6, 1)).contains("no part in this");
    }

    @Test
    void theCaptainHasTheGuardsAttackOrShootARivalAboardOrAlongside() {
        Scene scene =
                Scene.quiet().turnOf(BLUE).shown("Dan").put("Hal", 36, 7).party(Duty.SHIP_GUARD, Game.NOBODY, "Hal");

        assertThat(scene.put("Dan", 38, 7).woundOf("Dan", "attack Dan with Hal", 2, 1))
                .isEqualTo(Wound.YELLOW);
        assertThat(scene.play("").menu().toVector().map(Skirmish.GAME::text))
                .contains("attack Dan with Hal", "shoot Dan with Hal");
        assertThat(scene.put("Eli", 34, 7).refusal("attack Eli with Hal"))
                .as("a hidden pirate")
                .contains("may not attack");
        assertThat(scene.afloat(36, 10, "Dan").woundOf("Dan", "shoot Dan with Hal", 1, 3))
                .isEqualTo(Wound.RED);
        assertThat(scene.afloat(36, 13, "Dan").refusal("shoot Dan with Hal"))
                .as("not yet alongside")
                .contains("may not attack");
    }

    @Test
    void theBoatsGuardFollowsItAlongTheShore() {
        Scene scene = Scene.quiet().put("Hal", 36, 20).party(Duty.BOAT_GUARD, ORANGE, "Hal");

        assertThat(man(scene.after("end"), "Hal").at()).isEqualTo(at(36, 20));
        assertThat(man(scene.afloat(46, 17.5).after("end", 3, 3), "Hal").at().rounded())
                .isEqualTo(at(42, 20));
    }

    @Test
    void aStandingPassPromotesASeatsLastPirateButMakesNoChoiceForIt() {
        Scene scene = Scene.quiet().shown("Dan").put("Dan", 30, 30).put("Sam", 31, 30);
        var dozing = Policy.passing(Skirmish.GAME, any -> false);

        assertThat(dozing.answer(scene.play("attack Sam with Dan", 6, 1).view(SKY), SKY))
                .contains(Skirmish.GAME.parse("promote Fay"));
        assertThat(dozing.answer(
                        scene.dealt(SKY, "Sam", "Fay", "Ike")
                                .play("attack Sam with Dan", 6, 1)
                                .view(SKY),
                        SKY))
                .isEmpty();
    }

    @Test
    void theGuardsMayFillTheDeck() {
        var match = Skirmish.game()
                .crew(Vector.tabulate(200, id -> Pirate.named("P" + id).titled()))
                .start(Dice.seeded(1))
                .timeOut()
                .get()
                .timeOut()
                .get();
        Vector<String> hands = Vector.rangeClosed(1, 199).map(id -> "P" + id);
        int most = Vector.rangeClosed(3, 199)
                .findLast(count -> match.check(new Guard(hands.take(count))).isEmpty())
                .get();
        var posted = SkirmishPosition.of(match.then(new Guard(hands.take(most))).state());
        Vector<Piece> guards = posted.named(hands.take(most));

        assertThat(guards)
                .allMatch(guard -> guard.place() == Place.ABOARD
                        && Footing.obstruction(posted, guard.id(), Place.ABOARD, guard.at()) == null);
        assertThat(Footing.spot(
                        posted,
                        Game.NOBODY,
                        Place.ABOARD,
                        posted.island().get().ship().centre(),
                        any -> true))
                .as("room for one more")
                .isNull();
        assertThat(match.check(new Guard(hands.take(most + 1))).get().message()).startsWith("Name 3 to " + most);
    }
}
