package io.github.broadside.bloodbowl.rules.prematch;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.HireFreebooter;
import io.github.broadside.bloodbowl.BloodBowlAction.HireMercenary;
import io.github.broadside.bloodbowl.BloodBowlAction.HireStar;
import io.github.broadside.bloodbowl.BloodBowlAction.HireSwashbuckler;
import io.github.broadside.bloodbowl.BloodBowlRefusal.SquadFull;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.MatchEvent;
import io.github.broadside.bloodbowl.MatchEvent.BootyConverted;
import io.github.broadside.bloodbowl.MatchEvent.ContrabandBought;
import io.github.broadside.bloodbowl.MatchEvent.HandHired;
import io.github.broadside.bloodbowl.MatchEvent.InducementGained;
import io.github.broadside.bloodbowl.MatchEvent.PettyCashDrawn;
import io.github.broadside.bloodbowl.MatchEvent.PlayerSigned;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.crew.CrewFault;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.bloodbowl.crew.Freebooter;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.HiredHand;
import io.github.broadside.bloodbowl.crew.Position;
import io.github.broadside.bloodbowl.crew.Swashbuckler;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.text.Phrases;
import io.vavr.control.Option;

/** How each market is asked about, hired from and told of. */
enum Stall {
    SMUGGLERS {
        @Override
        Prompt asking(Prompt usual, int gold) {
            return usual;
        }

        @Override
        BloodBowlAction hiring(Position position) {
            return new HireFreebooter(position.name(), Option.none());
        }

        @Override
        BloodBowlAction hiring(Swashbuckler star) {
            return new HireSwashbuckler(star.name());
        }

        @Override
        Option<Order> order(BloodBowlAction action) {
            if (action instanceof HireFreebooter hire) {
                return Option.some(new Order(false, hire.position(), hire.skill()));
            }
            return action instanceof HireSwashbuckler hire
                    ? Option.some(new Order(true, hire.name(), Option.none()))
                    : Option.none();
        }

        @Override
        CrewMember member(HiredHand hand, int number) {
            return hand.asMember(number);
        }

        @Override
        Refusal refusing(CrewFault fault) {
            return fault;
        }

        @Override
        MatchEvent converted(String crew, int amount) {
            return new BootyConverted(crew, amount);
        }

        @Override
        MatchEvent bought(String crew, Contraband item) {
            return new ContrabandBought(crew, item);
        }

        @Override
        MatchEvent hired(String crew, Pirate hand) {
            return new HandHired(
                    crew, hand.name(), hand.member().name(), hand.member().hire());
        }
    },
    AGENTS {
        @Override
        Prompt asking(Prompt usual, int gold) {
            return usual.worded(
                    usual.topic() == Topic.CONVERT_BOOTY
                            ? "How much of the treasury's " + Phrases.grouped(gold) + " gold becomes petty cash?"
                            : "Any inducements, for up to " + Phrases.grouped(gold) + " gold?");
        }

        @Override
        BloodBowlAction hiring(Position position) {
            return new HireMercenary(position.name(), Option.none());
        }

        @Override
        BloodBowlAction hiring(Swashbuckler star) {
            return new HireStar(star.name());
        }

        @Override
        Option<Order> order(BloodBowlAction action) {
            if (action instanceof HireMercenary hire) {
                return Option.some(new Order(false, hire.position(), hire.skill()));
            }
            return action instanceof HireStar hire
                    ? Option.some(new Order(true, hire.name(), Option.none()))
                    : Option.none();
        }

        @Override
        CrewMember member(HiredHand hand, int number) {
            if (!(hand instanceof Freebooter mercenary)) {
                return hand.asMember(number);
            }
            CrewMember plain = CrewMember.of(number, "Mercenary " + number, mercenary.position())
                    .withHire(Hire.FREEBOOTER);
            return mercenary.skill().fold(() -> plain, plain::learning);
        }

        @Override
        Refusal refusing(CrewFault fault) {
            if (fault instanceof CrewFault.TooManyPlayers full) {
                return new SquadFull(full.limit());
            }
            if (fault instanceof CrewFault.CannotGain unskilled) {
                return new CrewFault.CannotGain("Mercenary", unskilled.improvement());
            }
            return fault instanceof CrewFault.TooManyOf full && full.position().equals("Swashbuckler")
                    ? new CrewFault.TooManyOf("Star player", full.players(), full.limit())
                    : fault;
        }

        @Override
        MatchEvent converted(String crew, int amount) {
            return new PettyCashDrawn(crew, amount);
        }

        @Override
        MatchEvent bought(String crew, Contraband item) {
            return new InducementGained(crew, item, true);
        }

        @Override
        MatchEvent hired(String crew, Pirate hand) {
            return new PlayerSigned(
                    crew, hand.name(), hand.member().name(), hand.member().hire() == Hire.SWASHBUCKLER);
        }
    };

    /** A star by his name, or else a player by his position, perhaps with a skill. */
    record Order(boolean star, String name, Option<String> skill) {}

    static Stall of(Play play) {
        return switch (play.rules().market()) {
            case CONTRABAND -> SMUGGLERS;
            case INDUCEMENTS -> AGENTS;
        };
    }

    /** A question about so much gold. */
    abstract Prompt asking(Prompt usual, int gold);

    abstract BloodBowlAction hiring(Position position);

    abstract BloodBowlAction hiring(Swashbuckler star);

    /** Whom an action asks for, if it is one of this stall's hires. */
    abstract Option<Order> order(BloodBowlAction action);

    abstract CrewMember member(HiredHand hand, int number);

    /** Why somebody cannot be hired, in this stall's words. */
    abstract Refusal refusing(CrewFault fault);

    abstract MatchEvent converted(String crew, int amount);

    abstract MatchEvent bought(String crew, Contraband item);

    abstract MatchEvent hired(String crew, Pirate hand);
}
