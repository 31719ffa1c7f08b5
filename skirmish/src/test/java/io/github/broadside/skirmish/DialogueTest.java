package io.github.broadside.skirmish;

import static io.github.broadside.core.table.Point.at;
import static io.github.broadside.skirmish.Scene.man;
import static io.github.broadside.skirmish.Skirmish.card;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Match;
import io.github.broadside.core.NameIndex;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.RefusedException;
import io.github.broadside.core.form.Answer;
import io.github.broadside.core.form.Dialogue;
import io.github.broadside.core.table.Angle;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.SkirmishRefusal.TooFar;
import io.github.broadside.skirmish.SkirmishRefusal.Unplayable;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Stage;
import io.github.broadside.skirmish.combat.Gun;
import io.github.broadside.skirmish.state.Piece;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DialogueTest {
    private static Dialogue<SkirmishAction> after(Match<SkirmishState, SkirmishAction> match, String... values) {
        return match.options().get().after(Vector.of(values)).getOrElseThrow(RefusedException::new);
    }

    private static Seq<String> offered(Match<SkirmishState, SkirmishAction> match, String... values) {
        return after(match, values).next().map(Answer::value);
    }

    /** The action that is made by pointing alone: each value must be among the answers on offer. */
    private static String pointing(Match<SkirmishState, SkirmishAction> match, String... values) {
        Dialogue<SkirmishAction> dialogue = after(match);
        for (String value : values) {
            assertThat(dialogue.next().map(Answer::value))
                    .as(dialogue.question())
                    .contains(value);
            dialogue = dialogue.after(value).get();
        }
        return Skirmish.GAME.text(dialogue.action().get());
    }

    /** Twelve hands and a Captain, who has shown his henchmen and is about to post the guards. */
    private static Match<SkirmishState, SkirmishAction> posting() {
        Vector<Pirate> crew = Vector.tabulate(
                13, id -> Pirate.named(id == 0 ? "Cap" : "P" + id).titled());
        var match = Skirmish.game().seats(2).crew(crew).start(Dice.seeded(1));
        match = match.then(match.menu().first());
        return match.then(match.menu().first());
    }

    private static Match<SkirmishState, SkirmishAction> holding(Card card) {
        return Scene.quiet()
                .put("Ned", 30, 30)
                .put("Bob", 31.5, 30)
                .put("Cal", 33, 30)
                .holding(Scene.ORANGE, card)
                .play("");
    }

    @Test
    void firstComesThePirateThenWhatHeDoesThenAtWhom() {
        var match = Scene.fight()
                .armed("Ned", ned -> ned.with(Gun.PISTOL))
                .put("Bob", 14, 20)
                .put("Cal", 10, 22)
                .play("");

        assertThat(offered(match)).containsExactlyInAnyOrder("end", "Ned", "Sam", "Tom", "Wat");
        assertThat(offered(match, "Ned"))
                .containsExactlyInAnyOrder("move", "march", "lead", "rally", "shoot", "attack");
        assertThat(after(match, "Ned", "shoot").next().map(Answer::label))
                .containsExactly("Cal (Theirs)", "Bob (Theirs)");
        assertThat(after(match, "Ned", "shoot").next().last().chance())
                .as("3 or less on a D6")
                .containsExactly(Fraction.of(1, 2));
        assertThat(after(match, "Ned", "attack").next().head().chance())
                .as("the higher of two D6")
                .containsExactly(Fraction.of(15, 36));
        assertThat(pointing(match, "Ned", "shoot", "Bob")).isEqualTo("shoot Bob with Ned");
    }

    @Test
    void anyLegalTargetIsOfferedThoughTheMenuHasOnlyAFew() {
        var match = Scene.quiet()
                .shown("Dan")
                .put("Dan", 30, 30)
                .put("Ann", 32, 30)
                .put("Bob", 33, 32)
                .put("Cal", 34, 30)
                .put("Hal", 36, 30)
                .play("");

        assertThat(offered(match, "Dan", "shoot")).containsExactly("Ann", "Bob", "Cal", "Hal");
    }

    @Test
    void anyOfAGroupMayShareARollOrJoinAnAttack() {
        var match = Scene.fight()
                .put("Bob", 11.5, 20)
                .put("Sam", 11.5, 21.5)
                .put("Tom", 13, 20)
                .put("Wat", 11.5, 18.5)
                .play("");

        assertThat(pointing(match, "Tom", "move", "Wat", "Ned")).isEqualTo("move Tom, Wat, Ned");
        assertThat(pointing(match, "Wat", "attack", "Bob", "Sam")).isEqualTo("attack Bob with Wat, Sam");
        assertThat(offered(match, "Wat", "attack", "Bob", "Sam", "Ned"))
                .as("a fourth attacker")
                .isEmpty();
    }

    @Test
    void aCannonIsFiredAndLoadedByWhoeverStandsAtIt() {
        var match = Scene.fight(setup -> setup.cannon("Bess", at(11, 21), Angle.EAST))
                .put("Sam", 10, 22)
                .put("Bob", 20, 21)
                .put("Cal", 30, 24)
                .play("");

        assertThat(pointing(match, "Sam", "fire", "Bess", "Cal")).isEqualTo("fire Bess at Cal with Sam");
        assertThat(offered(match, "Sam", "load", "Bess")).as("on top of a ball").containsExactly("grape");
    }

    @Test
    void afterTheRollAWalkTakesAnyPlaceWithinWhatIsLeftOfIt() {
        var match = Scene.fight().play("move Ned", 3, 4);

        assertThat(offered(match, "approach")).containsExactlyInAnyOrder("Bob", "Cal", "Sam", "Tom", "Wat");
        assertThat(after(match, "go", "12.5,21").action()).containsExactly(Skirmish.go(at(12.5, 21)));
        assertThat(after(match, "Ned", "walk", "14,20").free().get().allowance().amount())
                .isEqualTo(3);
        assertThat(after(match, "Ned", "walk", "14,20").after("14,24").getLeft())
                .isInstanceOf(TooFar.class);
    }

    @Test
    void theCaptainPostsAnyGuardsFromThreeToAsManyAsHeCanSpare() {
        var match = posting();

        assertThat(offered(match, "guard")).hasSize(12).doesNotContain("Cap");
        assertThat(after(match, "guard", "P9", "P2").action()).isEmpty();
        assertThat(pointing(match, "guard", "P9", "P2", "P12")).isEqualTo("guard P9, P2, P12");
        assertThat(offered(match, "guard", "P1", "P2", "P3", "P4", "P5", "P6"))
                .as("six are kept for the tasks")
                .isEmpty();
        assertThat(after(match, "guard", "P9").after("P9").isLeft()).isTrue();
        assertThat(after(match, "guard").after("Nobody").isLeft()).isTrue();
    }

    @Test
    void heSendsAnyPartyUnderAnySeat() {
        var match = posting().playText("guard P1, P2, P3").get();

        assertThat(pointing(match, "send", "P11", "P4", "under", "Orange")).isEqualTo("send P11, P4 under Orange");
        assertThat(offered(match, "send", "P7", "under")).containsExactlyInAnyOrder("Blue", "Orange");
    }

    @Test
    void aCardIsAimedAWordAtATime() {
        assertThat(pointing(holding(card("black-spot")), "play", "black-spot", "Oli"))
                .isEqualTo("play black-spot on Oli");
        assertThat(pointing(holding(card("rum")), "play", "rum", "Cal", "group", "sober"))
                .isEqualTo("play rum on Cal, group, sober");
        assertThat(offered(holding(card("aaah-jim-lad")), "play", "aaah-jim-lad", "Sky"))
                .containsExactly("leader", "pirate");
        assertThat(after(holding(card("blank")), "play", "blank").free()).isEmpty();
    }

    @Test
    void aBarrelIsRolledByAnyOwnPirateTowardAnyPlace() {
        var match = holding(card("barrel-of-fun"));

        assertThat(after(match, "play", "barrel-of-fun").next().map(Answer::label))
                .containsExactly("Ned (secretly yours)", "Dan (secretly yours)", "Eli (secretly yours)");
        assertThat(after(match, "play", "barrel-of-fun", "Ned").free()).isNotEmpty();
        assertThat(after(match, "play", "barrel-of-fun", "Ned", "41,27").action())
                .containsExactly(new PlayCard("barrel-of-fun", Aim.on("Ned").at(at(41, 27))));
    }

    /** A caller's card, with words of its own. Its menu has one figure, but it can be played on any. */
    private record Toast() implements Card {
        @Override
        public String id() {
            return "toast";
        }

        @Override
        public String title() {
            return "a Toast";
        }

        @Override
        public Seq<Aim> aims(SkirmishState state, int seat) {
            return Vector.of(Aim.on("loudly", "Cap"));
        }

        @Override
        public Option<Refusal> check(SkirmishState state, int seat, Aim aim) {
            Seq<String> words = aim.words();
            boolean fits = words.size() == 2
                    && words.head().equals("loudly")
                    && state.findFigure(words.last()).isDefined();
            return Option.when(!fits || aim.place().isDefined(), new Unplayable(title(), "say how, and to whom"));
        }

        @Override
        public void play(Stage stage, Aim aim) {
            stage.tell("To " + aim.words().last() + "!");
        }
    }

    @Test
    void aCallersOwnCardIsAskedForInTheSameWay() {
        var match = holding(new Toast());

        assertThat(after(match, "play").next().map(Answer::label)).containsExactly("A Toast");
        assertThat(pointing(match, "play", "toast", "loudly", "Mat")).isEqualTo("play toast on loudly, Mat");
    }

    @Test
    void anotherSeatsSecretsChangeNoAnswer() {
        Scene one = Scene.quiet().holding(Scene.ORANGE, card("black-spot"));
        Scene other = Scene.quiet()
                .holding(Scene.ORANGE, card("black-spot"))
                .dealt(Scene.SKY, "Ann", "Hal")
                .mapOf(Site.CAVE);
        Vector<Seq<Answer>> answers = Vector.of(one, other)
                .map(scene -> Dialogue.of(Skirmish.GAME, scene.after(""))
                        .after(Vector.of("play", "black-spot"))
                        .get()
                        .next());

        assertThat(answers.head()).hasSize(17).isEqualTo(answers.last());
    }

    @Test
    void eachCardAsksItsOwnQuestion() {
        assertThat(after(holding(card("black-spot")), "play", "black-spot").question())
                .isEqualTo("Who gets the Black Spot?");
        assertThat(after(holding(card("rum")), "play", "rum").question()).isEqualTo("Who gets the rum?");
        assertThat(after(holding(new Toast()), "play", "toast").question()).isEqualTo("What is it played on?");
    }

    @ParameterizedTest
    @ValueSource(ints = {120, 127, 128})
    void theMaroonedPirateLeavesTheActionSpaceAsItWas(int hands) {
        var match = Skirmish.game()
                .crew(Vector.tabulate(hands, id -> Pirate.named("P" + id).titled()))
                .start(Dice.seeded(1));
        var before = SkirmishPosition.of(match.state());
        Piece tom = Piece.of(hands, Pirate.named("Marooned Tom"), at(10, 43), Piece.Loyalty.NON_ALIGNED);
        var landed = before.withNewPiece(
                NameIndex.of(before.names().names().append(tom.name())).get(), tom);

        assertThat(Dialogue.of(Skirmish.GAME, landed).size())
                .isEqualTo(after(match).size());
    }

    @Test
    void oneOrderRollsAndMovesAGroupOrOneOfIt() {
        Scene scene = Scene.quiet().shown("Dan", "Eli").put("Dan", 25, 30).put("Eli", 25, 28);
        var match = scene.play("");

        assertThat(pointing(match, "Dan", "lead", "to", "old-tree")).isEqualTo("lead Dan to old-tree");
        assertThat(pointing(match, "Dan", "lead", "alone", "at", "Cap")).isEqualTo("lead Dan alone at Cap");
        assertThat(pointing(match, "Dan", "rally", "Eli", "to", "old-tree")).isEqualTo("rally Dan, Eli to old-tree");
        assertThat(pointing(match, "Eli", "rally", "Dan", "aboard")).isEqualTo("rally Eli, Dan aboard");
        assertThat(pointing(match, "Dan", "lead", "aboard")).isEqualTo("lead Dan aboard");
        assertThat(man(scene.after("lead Dan to old-tree", 2, 3), "Eli").at()).isEqualTo(at(25, 33));
        assertThat(man(scene.after("lead Dan alone to 25,40", 2, 3), "Eli").at())
                .isEqualTo(at(25, 28));
        assertThat(scene.refusal("lead Dan to 25,5")).contains("the sea");
    }
}
