package io.github.broadside.bloodbowl.league;

import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Improvement;
import io.github.broadside.bloodbowl.crew.Position;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Draw;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Where one crew gets its dice and its answers in the steps after a match. */
interface Clerk {
    /** One that throws every roll on the same dice, and has an answer to everything at once. */
    static Clerk of(Choices choices, Dice dice) {
        return new AtOnce(choices, dice);
    }

    /** The player who takes the first award, or the second. */
    CrewMember mostValuable(Draw<CrewMember> draw, int award);

    Dice improvementDice(CrewMember member, int level);

    /** What a player takes for a level, counted from 1; or none, while his coach has not said. */
    Option<Improvement> improvement(CrewMember member, int level, ImprovementRoll roll, Seq<Improvement> offered);

    Dice stayingDice(CrewMember star);

    Dice winningsDice();

    boolean reRollsWinnings(int face);

    Dice fanDice();

    /** The deals; or none, while the coach has not said, and then nobody leaves or joins. */
    Option<Seq<Deal>> deals(Crew crew);

    Position journeyman(Seq<Position> offered);

    String journeymanName(Crew crew);

    record AtOnce(Choices choices, Dice dice) implements Clerk {
        @Override
        public CrewMember mostValuable(Draw<CrewMember> draw, int award) {
            return dice.draw(draw);
        }

        @Override
        public Dice improvementDice(CrewMember member, int level) {
            return dice;
        }

        @Override
        public Option<Improvement> improvement(
                CrewMember member, int level, ImprovementRoll roll, Seq<Improvement> offered) {
            return Option.some(choices.improvement(member, offered));
        }

        @Override
        public Dice stayingDice(CrewMember star) {
            return dice;
        }

        @Override
        public Dice winningsDice() {
            return dice;
        }

        @Override
        public boolean reRollsWinnings(int face) {
            return choices.reRollsWinnings(face);
        }

        @Override
        public Dice fanDice() {
            return dice;
        }

        @Override
        public Option<Seq<Deal>> deals(Crew crew) {
            return Option.some(choices.deals(crew));
        }

        @Override
        public Position journeyman(Seq<Position> offered) {
            return choices.journeyman(offered);
        }

        @Override
        public String journeymanName(Crew crew) {
            return Nicknames.unused(crew);
        }
    }
}
