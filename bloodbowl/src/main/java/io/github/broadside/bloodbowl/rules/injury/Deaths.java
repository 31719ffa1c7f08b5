package io.github.broadside.bloodbowl.rules.injury;

import io.github.broadside.bloodbowl.Death;
import io.github.broadside.bloodbowl.HarmEvent.Died;
import io.github.broadside.bloodbowl.HarmEvent.Raised;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.crew.Crew;
import io.github.broadside.bloodbowl.crew.Hire;
import io.github.broadside.bloodbowl.crew.Injury;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.YesNoRule;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskRaiseDead;
import io.github.broadside.bloodbowl.state.Tag;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** Dying, and being raised by the other crew. */
public final class Deaths {
    private static final int STRONGEST_RAISED = 4;

    private Deaths() {}

    public static void kill(Play play, Pirate victim, Death death) {
        Falls.letGo(play, victim);
        play.tell(new Died(victim.name(), victim.member().name(), death));
        play.update(victim, now -> now.inDugout(PlayerStatus.DEAD).suffering(List.of(Injury.DEAD), Option.some(death)));
        if (play.stores(victim.rival()).necromancy() && canRise(victim)) {
            play.then(new AskRaiseDead(victim.name()));
        }
    }

    /** Whether a body is fit to serve another crew. A Swashbuckler's own surgeon has first claim. */
    static boolean canRise(Pirate body) {
        return body.st() <= STRONGEST_RAISED
                && body.member().hire() != Hire.SWASHBUCKLER
                && !body.skills().contains(Skills.REGENERATION)
                && !body.skills().contains(Skills.STUNTY);
    }

    /** Once a match, a crew that raises the dead may take a dead opponent as a Zombie, if it has room. */
    public record Raising(AskRaiseDead step) implements YesNoRule {
        private Option<Crew> withZombie(Play play) {
            Pirate dead = play.player(step.body());
            return play.roster(dead.rival()).raiseZombie(dead.member().name());
        }

        @Override
        public void run(Play play) {
            if (withZombie(play).isDefined()) {
                ask(play);
            }
        }

        @Override
        public Prompt prompt(Play play) {
            return new Prompt(Topic.RAISE_DEAD, play.player(step.body()).rival(), step.body(), "");
        }

        @Override
        public void accepted(Play play) {
            int seat = play.player(step.body()).rival();
            Crew crew = withZombie(play).get();
            Pirate zombie = Pirate.of(seat, crew.members().last());
            play.set(seat, play.dugout(seat).with(crew).with(play.stores(seat).withoutNecromancy()));
            play.set(play.board().joinedBy(zombie));
            play.tag(play.player(step.body()), Tag.RAISED);
            play.tell(new Raised(step.body(), crew.name(), zombie.name()));
        }
    }
}
