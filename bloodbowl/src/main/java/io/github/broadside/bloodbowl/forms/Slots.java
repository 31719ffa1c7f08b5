package io.github.broadside.bloodbowl.forms;

import io.github.broadside.bloodbowl.BloodBowlAction.ReRoll;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.Freebooter;
import io.github.broadside.bloodbowl.crew.Position;
import io.github.broadside.bloodbowl.crew.Swashbuckler;
import io.github.broadside.core.form.Free;
import io.github.broadside.core.form.Indices;
import io.github.broadside.core.form.Slot;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Phrases;
import io.github.broadside.core.text.Words;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.regex.Pattern;

/** The blanks of Blood Bowl's forms: how each is typed, written and numbered. */
final class Slots {
    private static final Pattern NUMBERED = Pattern.compile("[HhAa]\\d{1,2}");

    /** For the team's re-roll, and for skills of a caller's own. */
    private static final int OTHER_SKILLS = 8;

    private static final int GOLD_A_STEP = 50_000;
    private static final int STEPS_OF_GOLD = 22;
    private static final int COLUMNS = Square.LENGTH + 2;

    private static final Indices<BloodBowlState, String> PLAYERS = Indices.pieces(
            state -> BloodBowlViewpoint.ROWS, (state, name) -> BloodBowlViewpoint.idOf(state.player(name)));

    static final Slot<BloodBowlState, String> PLAYER = Slot.piece(
                    "Which player?", Slots::player, PLAYERS, "with", "and")
            .labelled(Labels::player)
            .shownAs("PLAYER");

    /** Where a text begins with a player, only his number tells him from a verb. */
    static final Slot<BloodBowlState, String> ACTOR = Slot.piece("Which player?", Slots::numberedPlayer, PLAYERS)
            .labelled(Labels::player)
            .shownAs("PLAYER");

    static final Slot<BloodBowlState, Square> SQUARE = Slot.<BloodBowlState, Square>of(
                    "Which square?",
                    words -> Square.at(words.integer("a square, as X,Y"), words.integer("a square's second number")),
                    Square::toString,
                    Indices.<BloodBowlState, Square>of(
                                    state -> COLUMNS * (Square.WIDTH + 2),
                                    (state, square) -> square.y() * COLUMNS + square.x())
                            .named("square")
                            .turnedBy((viewpoint, square) -> viewpoint.square(square, COLUMNS, Square.WIDTH + 2)))
            .labelled(Labels::square)
            .at(Square::centre)
            .shownAs("X,Y");

    static final Slot<BloodBowlState, String> SKILL = Slot.<BloodBowlState, String>of(
                    "Which skill?",
                    Slots::skill,
                    Slots::quoted,
                    Indices.<BloodBowlState, String>of(
                                    state -> OTHER_SKILLS + Skills.all().size(),
                                    (state, id) -> Skills.find(id)
                                            .map(skill ->
                                                    OTHER_SKILLS + Skills.all().indexOf(skill))
                                            .getOrElse(id.equals(ReRoll.TEAM) ? 0 : 1))
                            .named("skill"))
            .labelled(Slots::title)
            .shownAs("SKILL");

    static final Slot<BloodBowlState, Integer> AMOUNT = Slot.<BloodBowlState, Integer>of(
                    "How much?",
                    Slots::amount,
                    String::valueOf,
                    Indices.<BloodBowlState, Integer>of(state -> STEPS_OF_GOLD, (state, gold) -> gold / GOLD_A_STEP)
                            .named("gold"))
            .free((state, in) -> Option.some(Free.whole(0, crewAsked(state).treasury(), "gold")))
            .labelled((state, gold) -> gold(gold) + " gold");

    static final Slot<BloodBowlState, String> POSITION = Slot.<BloodBowlState, String>of(
                    "In which position?",
                    words -> phrase(words, "a position", "with"),
                    Slots::quoted,
                    Indices.<BloodBowlState, String>of(
                                    state -> Math.max(
                                            state.crew(0).list().positions().size(),
                                            state.crew(1).list().positions().size()),
                                    (state, name) -> crewAsked(state)
                                            .list()
                                            .positions()
                                            .map(Position::name)
                                            .indexOf(name))
                            .named("position"))
            .labelled((state, name) -> name
                    + crewAsked(state)
                            .list()
                            .positions()
                            .find(each -> each.name().equals(name))
                            .map(each -> ": " + each.stats()
                                    + each.skills()
                                            .map(skill -> ", " + skill.title())
                                            .mkString() + "; for "
                                    + gold(Freebooter.of(each).price()))
                            .getOrElse(""))
            .shownAs("POSITION");

    static final Slot<BloodBowlState, String> SWASHBUCKLER = Slot.<BloodBowlState, String>of(
                    "Which Swashbuckler?",
                    words -> phrase(words, "a name"),
                    Slots::quoted,
                    Indices.<BloodBowlState, String>listed(
                                    state -> state.swashbucklers().map(Swashbuckler::name))
                            .named("swashbuckler"))
            .labelled((state, name) -> name
                    + state.swashbucklers()
                            .find(each -> each.name().equals(name))
                            .map(each -> ", for " + gold(each.price()))
                            .getOrElse(""))
            .shownAs("NAME");

    static final Slot<BloodBowlState, Contraband> CONTRABAND = Slot.<BloodBowlState, Contraband>oneOf(
                    "Buy what?", Contraband.class)
            .labelled((state, item) -> item.title() + ", for "
                    + gold(item.priceFor(crewAsked(state).list())));

    private Slots() {}

    private static String gold(int amount) {
        return Phrases.grouped(amount);
    }

    /** A caller's own skill is known by somebody in the match having it. */
    static String title(BloodBowlState state, String id) {
        return Skills.all()
                .iterator()
                .concat(state.players().iterator().flatMap(Player::skills))
                .find(skill -> skill.id().equals(id))
                .map(Skill::title)
                .getOrElse(id.equals(ReRoll.TEAM) ? "Team re-roll" : id);
    }

    private static Crew crewAsked(BloodBowlState state) {
        return state.crew(state.prompt().get().seat());
    }

    private static String quoted(String name) {
        return Words.quote(name, "with", "and");
    }

    private static String player(Words words) {
        String name = words.name("a player, such as H7");
        return NUMBERED.matcher(name).matches() ? name.toUpperCase(Locale.ROOT) : name;
    }

    private static String numberedPlayer(Words words) {
        String name = player(words);
        if (!NUMBERED.matcher(name).matches()) {
            throw new BadInputException("Expected a player, such as H7, but found " + Names.show(name));
        }
        return name;
    }

    private static String skill(Words words) {
        String typed = phrase(words, "a skill");
        return Skills.find(typed)
                .map(Skill::id)
                .getOrElse(() -> typed.toLowerCase(Locale.ROOT).replace(' ', '-'));
    }

    /** Its thousands may be set off by commas or spaces. */
    private static int amount(Words words) {
        String digits = phrase(words, "an amount");
        if (!digits.matches("-?\\d{1,10}|\\d{1,3}( \\d{3}){1,2}")) {
            throw new BadInputException("Expected an amount, such as 50000, but found " + Names.show(digits));
        }
        return Words.of(digits.replace(" ", "")).integer("an amount");
    }

    /** One word or more, up to the end or to one of these. */
    private static String phrase(Words words, String what, String... until) {
        var phrase = new StringBuilder(words.name(what));
        int end = words.place();
        while (!words.atEnd() && !words.accept(until)) {
            phrase.append(' ').append(words.name(what));
            end = words.place();
        }
        words.backTo(end);
        return phrase.toString();
    }
}
