package io.github.broadside.bloodbowl.state;

import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.json.WrittenAs;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Every player, found by name or by square. Only the players are written down; the two indexes are derived. A change
 * copies the array of players, and the grid only if somebody changed squares.
 */
@WrittenAs(Pirate[].class)
public final class Board implements JsonValue {
    public static final int COLUMNS = Square.LENGTH + 2;
    public static final int CELLS = COLUMNS * (Square.WIDTH + 2);

    /** The most players that the byte-sized indexes can tell apart. */
    public static final int MOST_PLAYERS = Byte.MAX_VALUE;

    private static final int NUMBERS = CrewMember.HIGHEST_NUMBER + 1;
    private static final int[] AROUND = Direction.all()
            .toJavaStream()
            .mapToInt(way -> way.dy() * COLUMNS + way.dx())
            .toArray();

    private final Pirate[] players;
    private final int homePlayers;

    // Both indexes hold a place in the array plus one, so that 0 means nobody.
    private final byte[] byName;
    private final byte[] byCell;

    private Board(Pirate[] players, int homePlayers, byte[] byName, byte[] byCell) {
        this.players = players;
        this.homePlayers = homePlayers;
        this.byName = byName;
        this.byCell = byCell;
    }

    public static Board of(Seq<Pirate> all) {
        Board board = asGiven(all);
        for (String fault : board.misplacements()) {
            throw new BadInputException(fault);
        }
        return board;
    }

    /** A board on which players may, for the moment, share a square or be on one that does not exist. */
    public static Board asGiven(Seq<Pirate> all) {
        if (all.size() > MOST_PLAYERS) {
            throw new BadInputException("A match holds at most " + MOST_PLAYERS + " players");
        }
        Pirate[] players = all.sortBy(player -> key(player.name())).toJavaArray(Pirate[]::new);
        var board = new Board(players, all.count(player -> player.seat() == 0), new byte[2 * NUMBERS], new byte[CELLS]);
        for (int slot = 0; slot < players.length; slot++) {
            board.index(players[slot], (byte) (slot + 1));
        }
        return board;
    }

    private void index(Pirate player, byte entry) {
        int key = key(player.name());
        if (key < 0 || key / NUMBERS != player.seat() || byName[key] != 0) {
            throw new BadInputException("The name " + Names.show(player.name()) + " is wrong or is used twice");
        }
        byName[key] = entry;
        Square square = player.place();
        if (square != null && square.exists() && byCell[cell(square)] == 0) {
            byCell[cell(square)] = entry;
        }
    }

    private Vector<String> misplacements() {
        return all().filter(player -> player.place() != null).flatMap(player -> {
            Pirate there = at(player.at());
            return Option.when(
                    there == null || !there.isSame(player),
                    () -> player.name() + " cannot be on " + player.at()
                            + (there == null ? ", which is no square" : ", with " + there.name()));
        });
    }

    static Board fromJson(Json json, JsonReader reader) {
        Board board = asGiven(json.items().map(item -> reader.read(item, Pirate.class)));
        board.misplacements().forEach(fault -> reader.complain(json, fault));
        return board;
    }

    public static int cell(Square square) {
        return square.y() * COLUMNS + square.x();
    }

    /** A number for a name such as H7 or A12, or -1 for any other text. */
    private static int key(String name) {
        int length = name.length();
        if (length < 2 || length > 3) {
            return -1;
        }
        char side = name.charAt(0);
        int first = name.charAt(1) - '0';
        int last = name.charAt(length - 1) - '0';
        if ((side != 'H' && side != 'A') || first < 1 || first > 9 || last < 0 || last > 9) {
            return -1;
        }
        return (side == 'H' ? 0 : NUMBERS) + (length == 2 ? first : 10 * first + last);
    }

    public @Nullable Pirate find(String name) {
        int key = key(name);
        return key < 0 ? null : entry(byName[key]);
    }

    public @Nullable Pirate at(Square square) {
        return square.exists() ? entry(byCell[cell(square)]) : null;
    }

    private @Nullable Pirate entry(int entry) {
        return entry == 0 ? null : players[entry - 1];
    }

    public boolean isEmptyRaft(Square square) {
        return square.isRaft() && byCell[cell(square)] == 0;
    }

    public Vector<Pirate> all() {
        return Vector.of(players);
    }

    public int size(int seat) {
        return seat == 0 ? homePlayers : players.length - homePlayers;
    }

    /** One of a crew's players, counting from 0 in order of number. */
    public Pirate get(int seat, int place) {
        return players[seat == 0 ? place : homePlayers + place];
    }

    /** Those of a crew who pass a test, in order of number. */
    public List<Pirate> crew(int seat, Predicate<Pirate> test) {
        List<Pirate> found = List.empty();
        for (int place = size(seat) - 1; place >= 0; place--) {
            Pirate player = get(seat, place);
            if (test.test(player)) {
                found = found.prepend(player);
            }
        }
        return found;
    }

    /** Everyone who is standing, prone or stunned, home first. */
    public List<Pirate> onRaft() {
        return crew(1, Pirate::isOnRaft).prependAll(crew(0, Pirate::isOnRaft));
    }

    /** The players on the raft next to a raft square who pass a test, in the order of the D8. */
    public List<Pirate> around(Square square, Predicate<Pirate> test) {
        List<Pirate> found = List.empty();
        if (!square.isRaft()) {
            return found;
        }
        int centre = cell(square);
        for (int way = AROUND.length - 1; way >= 0; way--) {
            Pirate neighbour = entry(byCell[centre + AROUND[way]]);
            if (neighbour != null && neighbour.isOnRaft() && test.test(neighbour)) {
                found = found.prepend(neighbour);
            }
        }
        return found;
    }

    /** The opponents of a seat who have a tackle zone on a square. There are none in the water. */
    public List<Pirate> markers(Square square, int seat) {
        return around(square, other -> other.marks(seat));
    }

    public int tackleZones(Square square, int seat) {
        return tackleZones(square, seat, null);
    }

    /** Bots count these all the time, so no list is made. */
    private int tackleZones(Square square, int seat, @Nullable Pirate butFor) {
        int zones = 0;
        for (int way = 0; square.isRaft() && way < AROUND.length; way++) {
            Pirate other = entry(byCell[cell(square) + AROUND[way]]);
            zones += other != null && other.marks(seat) && (butFor == null || !other.isSame(butFor)) ? 1 : 0;
        }
        return zones;
    }

    /** With a player's new self in place of his old. */
    public Board with(Pirate player) {
        byte entry = byName[key(player.name())];
        Square from = players[entry - 1].place();
        Square to = player.place();
        Pirate[] changed = players.clone();
        changed[entry - 1] = player;
        if (Objects.equals(from, to)) {
            return new Board(changed, homePlayers, byName, byCell);
        }
        byte[] grid = byCell.clone();
        if (from != null) {
            grid[cell(from)] = 0;
        }
        if (to != null) {
            if (grid[cell(to)] != 0) {
                throw new IllegalStateException(player.name() + " cannot share " + to);
            }
            grid[cell(to)] = entry;
        }
        return new Board(changed, homePlayers, byName, grid);
    }

    /** With a change to every player that moves nobody. */
    public Board withEach(UnaryOperator<Pirate> change) {
        Pirate[] changed = new Pirate[players.length];
        for (int slot = 0; slot < players.length; slot++) {
            changed[slot] = change.apply(players[slot]);
        }
        return new Board(changed, homePlayers, byName, byCell);
    }

    /** With a newcomer. */
    public Board joinedBy(Pirate player) {
        return of(all().append(player));
    }

    @Override
    public Json toJson() {
        return Json.of(all());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that && Arrays.equals(players, that.players);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(players);
    }

    /** Whether any of a crew passes a test. */
    public boolean anyOf(int seat, Predicate<Pirate> test) {
        return !crew(seat, test).isEmpty();
    }

    /** A player's team-mates beside his opponent who have a tackle zone, and are in none but that opponent's unless they need not be. */
    public int assists(Pirate player, Pirate opponent, Square opponentsSquare, Predicate<Skill> evenIfMarked) {
        int assists = 0;
        for (int way = 0; opponentsSquare.isRaft() && way < AROUND.length; way++) {
            Pirate mate = entry(byCell[cell(opponentsSquare) + AROUND[way]]);
            if (mate != null && mate.seat() == player.seat() && mate.hasTackleZone() && !mate.isSame(player)) {
                boolean free = tackleZones(mate.at(), mate.seat(), opponent) == 0;
                assists += free || mate.usable().any(evenIfMarked) ? 1 : 0;
            }
        }
        return assists;
    }
}
