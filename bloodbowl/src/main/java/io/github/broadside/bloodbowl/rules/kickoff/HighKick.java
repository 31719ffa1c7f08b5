package io.github.broadside.bloodbowl.rules.kickoff;

import io.github.broadside.bloodbowl.Gait;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.PlayerChoice;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question.AskHighKick;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Objects;

/** One receiver who is in no tackle zone may move under the kick, if it is coming down on an empty square of his half. */
public record HighKick(AskHighKick step) implements PlayerChoice {
    private static Square landing(Play play) {
        return Objects.requireNonNull(play.ball().square());
    }

    @Override
    public Prompt prompt(Play play) {
        return new Prompt(Topic.HIGH_KICK, play.receiving(), "", "");
    }

    @Override
    public Seq<Pirate> candidates(Play play) {
        return landing(play).isInHalfOf(play.receiving()) && play.board().isEmptyRaft(landing(play))
                ? play.crew(
                        play.receiving(),
                        player -> player.hasTackleZone() && !player.isRooted() && play.zonesOn(player) == 0)
                : List.empty();
    }

    @Override
    public void chosen(Play play, Pirate player) {
        play.move(player, landing(play), Gait.DASH);
    }
}
