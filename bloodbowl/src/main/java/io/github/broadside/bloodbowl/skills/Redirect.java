package io.github.broadside.bloodbowl.skills;

import io.github.broadside.bloodbowl.PlayEvent.SkillUsed;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.blocking.Pushes;
import io.github.broadside.bloodbowl.match.Play;
import io.github.broadside.bloodbowl.match.SquareChoice;
import io.github.broadside.core.json.Kind;
import io.vavr.collection.Seq;

/** Side Step or Grab: its owner's coach may send the pushed player to any empty raft square beside him. */
@Kind("redirect-push")
public record Redirect(String player, Skill skill) implements SquareChoice {
    @Override
    public Prompt prompt(Play play) {
        return new Prompt(
                Topic.SKILL_SQUARE,
                play.player(player).seat(),
                play.block().chain().head(),
                skill.id());
    }

    @Override
    public boolean isOptional() {
        return true;
    }

    @Override
    public Seq<Square> candidates(Play play) {
        return Pushes.roomAround(play);
    }

    @Override
    public void chosen(Play play, Square square) {
        play.tell(new SkillUsed(player, skill));
        Pushes.shove(play, square);
    }
}
