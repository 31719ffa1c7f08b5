package io.github.broadside.bloodbowl.text;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BlockFace;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Accept;
import io.github.broadside.bloodbowl.BloodBowlAction.BlockPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.BlockTwo;
import io.github.broadside.bloodbowl.BloodBowlAction.Buy;
import io.github.broadside.bloodbowl.BloodBowlAction.CallToss;
import io.github.broadside.bloodbowl.BloodBowlAction.Convert;
import io.github.broadside.bloodbowl.BloodBowlAction.Declare;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlAction.EndAction;
import io.github.broadside.bloodbowl.BloodBowlAction.EndTurn;
import io.github.broadside.bloodbowl.BloodBowlAction.FireCannon;
import io.github.broadside.bloodbowl.BloodBowlAction.FoulPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.GazeAt;
import io.github.broadside.bloodbowl.BloodBowlAction.HailMaryTo;
import io.github.broadside.bloodbowl.BloodBowlAction.HandTo;
import io.github.broadside.bloodbowl.BloodBowlAction.HireFreebooter;
import io.github.broadside.bloodbowl.BloodBowlAction.HireSwashbuckler;
import io.github.broadside.bloodbowl.BloodBowlAction.Hurl;
import io.github.broadside.bloodbowl.BloodBowlAction.LeapTo;
import io.github.broadside.bloodbowl.BloodBowlAction.LineUp;
import io.github.broadside.bloodbowl.BloodBowlAction.PickDie;
import io.github.broadside.bloodbowl.BloodBowlAction.PickPlayer;
import io.github.broadside.bloodbowl.BloodBowlAction.PickSquare;
import io.github.broadside.bloodbowl.BloodBowlAction.ReRoll;
import io.github.broadside.bloodbowl.BloodBowlAction.ReachForBall;
import io.github.broadside.bloodbowl.BloodBowlAction.RunAlong;
import io.github.broadside.bloodbowl.BloodBowlAction.RunTo;
import io.github.broadside.bloodbowl.BloodBowlAction.SetUp;
import io.github.broadside.bloodbowl.BloodBowlAction.Shift;
import io.github.broadside.bloodbowl.BloodBowlAction.Snipe;
import io.github.broadside.bloodbowl.BloodBowlAction.StepTo;
import io.github.broadside.bloodbowl.BloodBowlAction.Swing;
import io.github.broadside.bloodbowl.BloodBowlAction.ThrowTo;
import io.github.broadside.bloodbowl.BloodBowlAction.Waive;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Formation;
import io.github.broadside.bloodbowl.Placement;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.github.broadside.core.text.Words;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads actions as people type them. */
public final class ActionReader {
    private static final Pattern PLAYER = Pattern.compile("[HhAa]\\d{1,2}");

    private static final String FORMS =
            "H7 move (or block, blitz, pass, hand-off, foul, bomb), step X,Y, run X,Y, path X,Y X,Y, block A3, "
                    + "throw X,Y, hand-off H2, foul A3, leap X,Y, hurl H9 X,Y, hail-mary X,Y, gaze A3, swing east, pick up, "
                    + "done, end turn, yes, no, reroll team, die pushed, square X,Y, player A3, cannonball X,Y, snipe A3, "
                    + "shift H1 X,Y, waive H1 SKILL, formation NAME, set up H1 X,Y H2 X,Y, kick, receive, convert AMOUNT, "
                    + "buy ITEM, hire freebooter POSITION, hire swashbuckler NAME";

    private final Words words;

    private ActionReader(Words words) {
        this.words = words;
    }

    public static BloodBowlAction read(String text) {
        var reader = new ActionReader(Words.of(text));
        BloodBowlAction action = reader.action();
        reader.words.end();
        return action;
    }

    private BloodBowlAction action() {
        String verb = words.name("an action, such as " + FORMS);
        if (PLAYER.matcher(verb).matches()) {
            return new Declare(verb.toUpperCase(Locale.ROOT), rest("action", ActionType.class));
        }
        return switch (Names.key(verb)) {
            case "step" -> new StepTo(square());
            case "path" -> new RunAlong(untilTheEnd(this::square));
            case "run" -> new RunTo(square());
            case "leap" -> new LeapTo(square());
            case "swing" -> new Swing(rest("direction", Direction.class));
            case "pick", "pickup" -> after("up", new ReachForBall());
            case "block" -> block();
            case "throw" -> new ThrowTo(square());
            case "hailmary" -> new HailMaryTo(square());
            case "hurl" -> new Hurl(player(), square());
            case "handoff" -> new HandTo(player());
            case "foul" -> new FoulPlayer(player());
            case "gaze" -> new GazeAt(player());
            case "done" -> new EndAction();
            case "end", "endturn" -> after("turn", new EndTurn());
            case "convert" -> new Convert(amount());
            case "buy" -> new Buy(rest("contraband", Contraband.class));
            case "hire" -> hire();
            case "kick" -> new CallToss(true);
            case "receive" -> new CallToss(false);
            case "formation" -> new LineUp(rest("formation", Formation.class));
            case "set", "setup" -> setUp();
            case "shift" -> new Shift(player(), square());
            case "cannonball" -> new FireCannon(square());
            case "snipe" -> new Snipe(player());
            case "reroll" -> new ReRoll(id("team, or a skill"));
            case "die" -> new PickDie(rest("block die", BlockFace.class));
            case "square" -> new PickSquare(square());
            case "player" -> new PickPlayer(player());
            case "waive" -> new Waive(player(), id("a skill"), true);
            case "restore" -> new Waive(player(), id("a skill"), false);
            case "yes" -> new Accept();
            case "no" -> new Decline();
            default -> throw new BadInputException("Unknown action " + Names.show(verb) + "; the forms are " + FORMS);
        };
    }

    private BloodBowlAction after(String optionalWord, BloodBowlAction action) {
        words.accept(optionalWord);
        return action;
    }

    private BloodBowlAction block() {
        String first = player();
        return words.accept("and") ? new BlockTwo(first, player()) : new BlockPlayer(first);
    }

    private BloodBowlAction setUp() {
        words.accept("up");
        return new SetUp(untilTheEnd(() -> new Placement(player(), square())));
    }

    private BloodBowlAction hire() {
        if (words.accept("swashbuckler")) {
            return new HireSwashbuckler(phrase("a Swashbuckler's name"));
        }
        if (!words.accept("freebooter")) {
            throw words.expected("freebooter or swashbuckler");
        }
        var position = new StringBuilder(words.name("a position"));
        while (!words.atEnd()) {
            if (words.accept("with")) {
                return new HireFreebooter(position.toString(), Option.some(id("a skill")));
            }
            position.append(' ').append(words.name("a position"));
        }
        return new HireFreebooter(position.toString(), Option.none());
    }

    /** An amount, whose thousands may be set off by commas or spaces. */
    private int amount() {
        String digits = phrase("an amount");
        if (!digits.matches("-?\\d{1,10}|\\d{1,3}( \\d{3}){1,2}")) {
            throw new BadInputException("Expected an amount, such as 50000, but found " + Names.show(digits));
        }
        return Words.of(digits.replace(" ", "")).integer("an amount");
    }

    private Square square() {
        return Square.at(words.integer("a square, as X,Y"), words.integer("a square's second number"));
    }

    private String player() {
        String name = words.name("a player, such as H7");
        return PLAYER.matcher(name).matches() ? name.toUpperCase(Locale.ROOT) : name;
    }

    private String id(String what) {
        String typed = phrase(what);
        return Skills.find(typed)
                .map(Skill::id)
                .getOrElse(() -> typed.toLowerCase(Locale.ROOT).replace(' ', '-'));
    }

    private <E extends Enum<E>> E rest(String what, Class<E> type) {
        return Kinds.parse(what, phrase("the " + what), type);
    }

    /** All the words that are left, of which there must be one. */
    private String phrase(String what) {
        String first = words.name(what);
        return untilTheEnd(() -> words.name(what)).prepend(first).mkString(" ");
    }

    private <T> Vector<T> untilTheEnd(Supplier<T> item) {
        Vector<T> items = Vector.empty();
        while (!words.atEnd()) {
            items = items.append(item.get());
        }
        return items;
    }
}
