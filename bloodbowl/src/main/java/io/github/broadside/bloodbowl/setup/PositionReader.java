package io.github.broadside.bloodbowl.setup;

import io.github.broadside.bloodbowl.BloodBowlRefusal.BadPosition;
import io.github.broadside.bloodbowl.BloodBowlRefusal.NoSuchSquare;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OffTheRaft;
import io.github.broadside.bloodbowl.BloodBowlSetup;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Medic;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Weather;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.TeamList;
import io.github.broadside.bloodbowl.crew.TeamLists;
import io.github.broadside.bloodbowl.display.BloodBowlDescription;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.rolls.ReRolls;
import io.github.broadside.bloodbowl.rules.turn.TurnTrack;
import io.github.broadside.bloodbowl.state.Ball;
import io.github.broadside.bloodbowl.state.BloodBowlPosition;
import io.github.broadside.bloodbowl.state.Board;
import io.github.broadside.bloodbowl.state.Clock;
import io.github.broadside.bloodbowl.state.Dugout;
import io.github.broadside.bloodbowl.state.Fixture;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.bloodbowl.state.Question.AskKick;
import io.github.broadside.bloodbowl.state.Tag;
import io.github.broadside.bloodbowl.state.Task.BeginDrive;
import io.github.broadside.bloodbowl.state.Task.NextTurn;
import io.github.broadside.bloodbowl.state.Task.StormAfterTurn;
import io.github.broadside.bloodbowl.state.UnderWay;
import io.github.broadside.core.Game;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.json.Kinds;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a drawn position, whose form {@link BloodBowlSetup#position} describes. */
public final class PositionReader {
    /** The most players of one crew, leaving the board room for those who are hired or raised. */
    static final int MOST_IN_A_CREW = 40;

    private static final int LONGEST = 100_000;
    private static final int MOST_OF_ANYTHING = 99;
    private static final Pattern PLAYER_LINE =
            Pattern.compile("([HA][1-9]\\d?)(?:\\s+at\\s+([^:]+))?\\s*(?::(.*))?", Pattern.CASE_INSENSITIVE);
    private static final Pattern COLUMNS = Pattern.compile("\\d{1,2}(?:\\s+\\d{1,2}){0,27}");
    private static final Pattern ROW = Pattern.compile("(\\d{1,2})\\s+(.*)");
    private static final Pattern TOKEN = Pattern.compile("\\s*(?:([HhAa][1-9]\\d?)(\\*?)|(o)|[.~])");
    private static final Pattern FIGURE = Pattern.compile("(turn|score|re-?rolls|fame)\\s+(\\d{1,4})");

    private final java.util.Map<String, Sketch> sketches = new java.util.LinkedHashMap<>();
    private final Dugout[] dugouts = {blank("Home"), blank("Away")};
    private final boolean[] markerGiven = new boolean[2];
    private Vector<String> keysSeen = Vector.empty();
    private Vector<Integer> columns = Vector.empty();
    private Clock.Phase start = Clock.Phase.PLAY;
    private Option<Weather> weather = Option.none();
    private int half = 1;
    private int first;
    private Option<Integer> firstKicker = Option.none();
    private Ball ball = Ball.OUT_OF_PLAY;
    private int line;

    private PositionReader() {}

    private static Dugout blank(String name) {
        return Dugout.of(Crew.of(name, TeamLists.HUMAN));
    }

    public static Either<Refusal, BloodBowlState> read(String text, Fixture fixture, Seq<Skill> skills) {
        if (text.length() > LONGEST) {
            return Either.left(new BadPosition(1, "A position has at most " + LONGEST + " characters"));
        }
        var reader = new PositionReader();
        try {
            for (String whole : text.replace("\ufeff", "").lines().toList()) {
                reader.line++;
                Vector.of(whole.split("#", 2)[0].split(";", -1))
                        .map(Names::tidy)
                        .reject(String::isEmpty)
                        .forEach(reader::statement);
            }
            return Either.right(reader.build(fixture, skills));
        } catch (BadInputException e) {
            return Either.left(new BadPosition(reader.line, String.valueOf(e.getMessage())));
        }
    }

    private void statement(String text) {
        Matcher player = PLAYER_LINE.matcher(text);
        Matcher row = ROW.matcher(text);
        if (player.matches()) {
            Sketch sketch = sketch(player.group(1));
            if (player.group(2) != null) {
                place(sketch, Square.parse(player.group(2)));
            }
            if (player.group(3) != null) {
                sketch.items = sketch.items.appendAll(items(player.group(3)));
            }
        } else if (COLUMNS.matcher(text).matches()) {
            columns = Vector.of(text.split(" ", -1)).map(Integer::parseInt);
        } else if (row.matches()) {
            row(Integer.parseInt(row.group(1)), row.group(2));
        } else if (text.contains(":")) {
            setting(
                    text.substring(0, text.indexOf(':')).strip(),
                    text.substring(text.indexOf(':') + 1).strip());
        } else {
            throw new BadInputException(
                    "Expected a row of the grid, a player or \"key: value\", but found " + Names.show(text));
        }
    }

    private static Vector<String> items(String list) {
        return Vector.of(list.split(",", -1)).map(String::strip).reject(String::isEmpty);
    }

    private Sketch sketch(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        Sketch sketch = sketches.computeIfAbsent(
                upper, any -> new Sketch(upper.charAt(0) == 'H' ? 0 : 1, Integer.parseInt(upper.substring(1))));
        sketch.line = line;
        return sketch;
    }

    private void place(Sketch sketch, Square square) {
        if (sketch.square != null) {
            throw new BadInputException(Pirate.nameOf(sketch.seat, sketch.number) + " is placed twice");
        }
        if (sketches.values().stream().anyMatch(other -> square.equals(other.square))) {
            throw new BadInputException("Two players are on " + square);
        }
        sketch.square = existing(square);
    }

    private static Square existing(Square square) {
        if (!square.exists()) {
            throw new BadInputException(new NoSuchSquare(square).message());
        }
        return square;
    }

    private void row(int y, String cells) {
        Matcher token = TOKEN.matcher(cells);
        int at = 0;
        for (int x : columns) {
            if (!token.region(at, cells.length()).lookingAt()) {
                throw new BadInputException("Expected . ~ o or a player for the square " + Square.at(x, y));
            }
            at = token.end();
            if (token.group(3) != null) {
                put(Ball.looseOn(existing(Square.at(x, y))));
            } else if (token.group(1) != null) {
                Sketch sketch = sketch(token.group(1));
                place(sketch, Square.at(x, y));
                sketch.status = Character.isLowerCase(token.group(1).charAt(0)) ? PlayerStatus.PRONE : null;
                if (!token.group(2).isEmpty()) {
                    put(new Ball(Ball.Lie.HELD, null, Pirate.nameOf(sketch.seat, sketch.number)));
                }
            }
        }
        if (at < cells.length()) {
            throw new BadInputException(
                    "The row has more squares than the " + columns.size() + " columns numbered above it");
        }
    }

    private void put(Ball where) {
        if (!ball.equals(Ball.OUT_OF_PLAY) && !ball.equals(where)) {
            throw new BadInputException("There is only one ball");
        }
        ball = where;
    }

    private void setting(String typed, String value) {
        Vector<String> starts = Vector.of("turn", "kick-off", "set-up");
        String key = Names.choose(
                "key",
                typed,
                starts.appendAll(Vector.of("half", "weather", "ball", "first-kicker", "home", "away")),
                name -> name);
        String subject = starts.contains(key) ? "where play starts" : key;
        if (keysSeen.contains(subject)) {
            throw new BadInputException("The position says twice: " + subject);
        }
        keysSeen = keysSeen.append(subject);
        switch (key) {
            case "half" -> half = number(key, value, 1, 3);
            case "weather" -> weather = Option.some(Kinds.parse(key, value, Weather.class));
            case "ball" -> put(Ball.looseOn(existing(Square.parse(value))));
            case "first-kicker" -> firstKicker = Option.some(seat(value));
            case "home", "away" -> crew(seat(key), items(value));
            default -> {
                first = seat(value);
                start = Vector.of(Clock.Phase.PLAY, Clock.Phase.KICK_OFF, Clock.Phase.SET_UP)
                        .get(starts.indexOf(key));
            }
        }
    }

    private static int seat(String side) {
        return BloodBowlDescription.SIDES.indexOf(Names.choose("crew", side, BloodBowlDescription.SIDES, name -> name));
    }

    private static int number(String what, String digits, int least, int most) {
        if (!digits.matches("\\d{1,4}") || Integer.parseInt(digits) < least || Integer.parseInt(digits) > most) {
            throw new BadInputException(what + " is from " + least + " to " + most + ", not " + Names.show(digits));
        }
        return Integer.parseInt(digits);
    }

    private void crew(int seat, Vector<String> items) {
        Option<TeamList> list = items.headOption().flatMap(TeamLists::find);
        Dugout dugout = Dugout.of(Crew.of(dugouts[seat].name(), list.getOrElse(TeamLists.HUMAN))
                .withSurgeon(items.exists(PositionReader::isMedic)));
        for (String item : items.drop(list.isDefined() ? 1 : 0).reject(PositionReader::isMedic)) {
            Matcher figure = FIGURE.matcher(item.toLowerCase(Locale.ROOT));
            if (!figure.matches()) {
                dugout = dugout.with(dugout.stores().with(Kinds.parse("contraband", item, Contraband.class)));
                continue;
            }
            String what = figure.group(1);
            int number = number(what, figure.group(2), 0, what.equals("turn") ? Clock.TURNS : MOST_OF_ANYTHING);
            markerGiven[seat] |= what.equals("turn");
            dugout = switch (what) {
                case "turn" -> dugout.withTurn(number);
                case "score" -> dugout.withScore(number);
                case "fame" -> dugout.withFame(number);
                default ->
                    dugout.with(dugout.crew().withReRolls(number))
                            .with(dugout.stores().withReRolls(number, false));
            };
        }
        dugouts[seat] = dugout;
    }

    private static boolean isMedic(String item) {
        return Vector.of(Medic.values()).map(Medic::title).exists(item::equalsIgnoreCase);
    }

    private BloodBowlPosition build(Fixture fixture, Seq<Skill> skills) {
        Vector<Pirate> players = Vector.ofAll(sketches.values()).map(sketch -> player(sketch, skills));
        for (int seat = 0; seat < 2; seat++) {
            int side = seat;
            Seq<CrewMember> members = players.filter(player -> player.seat() == side)
                    .map(Pirate::member)
                    .sortBy(CrewMember::number);
            if (members.size() > MOST_IN_A_CREW) {
                throw new BadInputException(new Refusals.TooManyPieces(members.size(), MOST_IN_A_CREW).message());
            }
            dugouts[seat] = dugouts[seat].with(dugouts[seat].crew().withMembers(members));
        }
        int kicking = start == Clock.Phase.PLAY ? 1 - first : first;
        var clock = new Clock(
                half,
                start,
                kicking,
                firstKicker.getOrElse(kicking),
                weather.getOrElse(fixture.rules().venue().fairWeather()));
        var nothing = new UnderWay(null, null, null, null, List.empty());
        Play play = Play.looking(new BloodBowlPosition(
                fixture, dugouts[0], dugouts[1], clock, Board.of(players), ball, nothing, Game.NOBODY, null));
        for (Square square : players.flatMap(Pirate::square).appendAll(Option.of(ball.square()))) {
            if (!play.venue().hasRoomOn(square)) {
                throw new BadInputException(new OffTheRaft(square).message());
            }
        }
        checkBall(play);
        for (int seat = 0; seat < 2; seat++) {
            play.set(seat, play.stores(seat).withReRolls(play.stores(seat).reRolls(), ReRolls.hasLeader(play, seat)));
        }
        begin(play);
        return play.freeze();
    }

    private Pirate player(Sketch sketch, Seq<Skill> skills) {
        line = sketch.line;
        Pirate player = sketch.toPlayer(dugouts[sketch.seat].crew().list(), skills);
        if (sketch.says("ball")) {
            put(Ball.heldBy(player));
        }
        if (start == Clock.Phase.SET_UP && player.place() != null) {
            return player.inDugout(PlayerStatus.RESERVE);
        }
        return player;
    }

    private void checkBall(Play play) {
        Pirate carrier = play.carrier();
        Square square = ball.square();
        if (start != Clock.Phase.PLAY && !ball.equals(Ball.OUT_OF_PLAY)) {
            throw new BadInputException("There is no ball before the kick");
        }
        if (carrier != null && (!carrier.handlesBall() || !(carrier.isStanding() || carrier.isSwimming()))) {
            throw new BadInputException(carrier.name() + " cannot be holding the ball");
        }
        if (square != null && square.isRaft() && play.board().at(square) != null) {
            throw new BadInputException("The ball cannot lie under a player, on " + square);
        }
    }

    /** The crew whose turn it is moved first in the half, unless the markers say otherwise. */
    private void begin(Play play) {
        if (start != Clock.Phase.PLAY) {
            play.then(start == Clock.Phase.KICK_OFF ? new AskKick() : new BeginDrive());
            return;
        }
        int turn = Math.max(1, play.dugout(first).turn());
        play.set(first, play.dugout(first).withTurn(turn));
        if (!markerGiven[1 - first]) {
            play.set(1 - first, play.dugout(1 - first).withTurn(turn - 1));
        }
        beginTurn(play, first);
        sketches.forEach((name, sketch) -> {
            if (sketch.says("acted")) {
                play.tag(play.player(name), Tag.ACTED);
            }
        });
    }

    private static void beginTurn(Play play, int seat) {
        play.then(new StormAfterTurn(), new NextTurn(1 - seat));
        TurnTrack.begin(play, seat);
    }

    /** A state with nothing under way but a crew's turn, in which it is asked who acts. */
    public static BloodBowlPosition atTheStartOfATurn(BloodBowlPosition state, int seat) {
        var nothing = new UnderWay(null, null, null, null, List.empty());
        Play play = Play.looking(new BloodBowlPosition(
                state.fixture(),
                state.home(),
                state.away(),
                state.clock(),
                state.board(),
                state.ball(),
                nothing,
                Game.NOBODY,
                null));
        beginTurn(play, seat);
        play.ask((Question) play.pop(), seat);
        return play.freeze();
    }
}
