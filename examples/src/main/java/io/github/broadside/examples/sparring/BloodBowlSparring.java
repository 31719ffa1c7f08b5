package io.github.broadside.examples.sparring;

import static io.github.broadside.examples.sparring.BloodBowlSparringView.at;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Direction;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.core.Setup;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.bot.NamedBot;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Vector;

/** Coaches with one idea each. The {@linkplain BloodBowlSparringCoach routine} that they share does the rest. */
final class BloodBowlSparring {
    private BloodBowlSparring() {}

    static Sparring<BloodBowlState, BloodBowlAction> league() {
        return new Sparring<>(
                LinkedHashMap.of(
                        "human-v-orc", ground("human-v-orc", "pirate"),
                        "classic", ground("human-v-orc", "classic"),
                        "wood-elf-v-dwarf", ground("wood-elf-v-dwarf", "classic"),
                        "skaven-v-undead", ground("skaven-v-undead", "pirate"),
                        "dark-elf-v-chaos", ground("dark-elf-v-chaos", "pirate"),
                        "amazon-v-lizardman", ground("amazon-v-lizardman", "classic")),
                Vector.of(
                        coach("rush", new Rush()),
                        coach("brawl", new Brawl()),
                        coach("wall", new Wall()),
                        coach("kite", new Kite()),
                        coach("swarm", new Swarm()),
                        coach("cage", new Cage()),
                        coach("stall", new Stall()),
                        coach("pass", new Pass()),
                        coach("surf", new Surf())));
    }

    private static Setup<BloodBowlState, BloodBowlAction> ground(String scenario, String edition) {
        return BloodBowl.game().scenario(scenario).rule("edition", edition);
    }

    private static NamedBot<BloodBowlState, BloodBowlAction> coach(String name, Idea idea) {
        return Bots.named(name, decision -> new BloodBowlSparringCoach(decision, idea).choose());
    }

    /** What sets a coach apart. Left as it is, everybody makes for the ball, and the carrier for the end zone. */
    interface Idea {
        /** How well a square suits a player without the ball. */
        default double place(BloodBowlSparringView view, Player player, Square square) {
            return -square.stepsTo(view.ball());
        }

        /** How well it suits the carrier. */
        default double carry(BloodBowlSparringView view, Player carrier, Square square) {
            int toGo = view.toGo(square);
            int late = Math.max(0, toGo - view.turnsLeft() * (carrier.ma() - 2));
            return toGo == 0 ? 30 : -toGo - late - 5 * view.zones(square) - 3 * view.brink(square);
        }

        /** How much he wants to hit an opponent from a square. */
        default double prey(BloodBowlSparringView view, Square from, Player foe) {
            return view.carries(foe) ? 10 : at(foe).isAdjacentTo(view.ball()) ? 3 : 1;
        }

        /** Whether he fouls, and throws even blocks. */
        default boolean isRough() {
            return false;
        }

        /** Whether he passes whenever somebody is open further up. */
        default boolean likesToPass() {
            return false;
        }
    }

    /** The end zone and nothing else: everybody runs on ahead of the ball. */
    private static final class Rush implements Idea {
        @Override
        public double place(BloodBowlSparringView view, Player player, Square square) {
            return -square.stepsTo(view.ahead(view.hasBall() ? 2 : 0)) - view.brink(square);
        }

        @Override
        public double carry(BloodBowlSparringView view, Player carrier, Square square) {
            return view.toGo(square) == 0 ? 60 : -2 * view.toGo(square) - 3 * view.zones(square);
        }
    }

    /** Mark everybody, hit everybody, and kick them when they are down. */
    private static final class Brawl implements Idea {
        @Override
        public double place(BloodBowlSparringView view, Player player, Square square) {
            return (view.zones(square) == 1 ? 4 : 0)
                    - view.nearestFoe(square)
                    - 0.2 * square.stepsTo(view.ball())
                    - 3 * view.brink(square);
        }

        @Override
        public boolean isRough() {
            return true;
        }
    }

    /** Stand in two ranks across the way, and let them come. */
    private static final class Wall implements Idea {
        @Override
        public double place(BloodBowlSparringView view, Player player, Square square) {
            int number = player.member().number();
            Square post = Square.at(
                    view.ahead(view.hasBall() ? 2 - number % 2 : -3 - number % 2)
                            .x(),
                    2 + 3 * (number / 2 % 5));
            return -square.stepsTo(post) - 2 * view.zones(square);
        }
    }

    /** Keep between the ball and the end zone, and never stay within a block's reach. */
    private static final class Kite implements Idea {
        @Override
        public double place(BloodBowlSparringView view, Player player, Square square) {
            return -0.3 * square.stepsTo(view.ahead(view.hasBall() ? 1 : -3))
                    - 8 * view.zones(square)
                    - 3 * view.brink(square);
        }

        @Override
        public double carry(BloodBowlSparringView view, Player carrier, Square square) {
            return Idea.super.carry(view, carrier, square) + 1.2 * Math.min(8, view.nearestFoe(square));
        }
    }

    /** Gang up on the ball. */
    private static final class Swarm implements Idea {
        @Override
        public double place(BloodBowlSparringView view, Player player, Square square) {
            return -2 * square.stepsTo(view.ball()) - 0.3 * square.stepsTo(view.ahead(view.hasBall() ? 2 : -2));
        }

        @Override
        public boolean isRough() {
            return true;
        }
    }

    /** Walk up the raft with a guard at each corner. */
    private static class Cage implements Idea {
        @Override
        public double place(BloodBowlSparringView view, Player player, Square square) {
            Square ball = view.ball();
            boolean corner = Math.abs(square.x() - ball.x()) == 1 && Math.abs(square.y() - ball.y()) == 1;
            double post = view.state().carrier().isEmpty()
                    ? square.stepsTo(view.ahead(3))
                    : square.stepsTo(view.ahead(view.hasBall() ? 2 : -2));
            return (corner ? 6 : 0) - post - view.zones(square) - 3 * view.brink(square);
        }

        @Override
        public double carry(BloodBowlSparringView view, Player carrier, Square square) {
            int escorts = view.friends()
                    .count(friend -> !friend.equals(carrier)
                            && at(friend).stepsTo(square) <= (view.isFree(friend) ? friend.ma() - 1 : 2));
            return Idea.super.carry(view, carrier, square) + 2 * Math.min(4, escorts);
        }
    }

    /** Cage up short of the end zone, and score only when no time is left for an answer. */
    private static final class Stall extends Cage {
        @Override
        public double carry(BloodBowlSparringView view, Player carrier, Square square) {
            boolean waits = view.turnsLeft() > 0 && view.zones(view.ball()) == 0;
            return waits && view.toGo(square) == 0 ? -30 : super.carry(view, carrier, square);
        }
    }

    /** Send catchers deep, hang back with the ball, and throw. */
    private static final class Pass implements Idea {
        @Override
        public double place(BloodBowlSparringView view, Player player, Square square) {
            boolean receives = (view.hasBall() || view.state().isBallLoose())
                    && player.ag() >= 3
                    && player.member().number() % 2 == 0;
            return receives
                    ? -Math.max(view.toGo(square), player.ma() - 1) - 4 * view.zones(square) - 3 * view.brink(square)
                    : -square.stepsTo(view.ahead(view.hasBall() ? 2 : -1));
        }

        @Override
        public boolean likesToPass() {
            return true;
        }
    }

    /** Herd opponents to the edge and push them over it, and take the ball up the middle. */
    private static final class Surf extends Cage {
        @Override
        public double prey(BloodBowlSparringView view, Square from, Player foe) {
            Square there = at(foe);
            Square beyond = there.next(Direction.between(from, there));
            return super.prey(view, from, foe) + (beyond.isRaft() ? 3 * view.brink(beyond) : 12);
        }

        @Override
        public boolean isRough() {
            return true;
        }
    }
}
