package io.github.broadside.bloodbowl.forms;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.BlockRoll;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.PassRange;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Skills;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.crew.CrewMember;
import io.github.broadside.core.text.Phrases;

/** The words on the buttons that name a player, a square or an action. */
final class Labels {
    private Labels() {}

    static String player(BloodBowlState state, String name) {
        CrewMember member = state.player(name).member();
        return member.name() + ", " + member.position().name() + " #" + member.number();
    }

    /** One who is not on the raft has no piece to say what he can do. */
    static String reserve(BloodBowlState state, String name) {
        Player player = state.player(name);
        return player(state, name) + ": " + player.member().stats()
                + player.skills().map(skill -> ", " + skill.title()).mkString();
    }

    static String square(BloodBowlState state, Square square) {
        return square
                + state.playerAt(square)
                        .map(player -> " (" + player.member().name() + ")")
                        .getOrElse(square.isWater() ? state.rules().venue().wording(" (water)", " (the crowd)") : "");
    }

    static String target(BloodBowlState state, Square square) {
        return square(state, square)
                + Guides.thrower(state)
                        .flatMap(from -> PassRange.between(from, square))
                        .map(range -> ": " + Phrases.plain(range) + (range == PassRange.LONG_BOMB ? "" : " pass"))
                        .getOrElse("");
    }

    /** The defender, with how many dice the block has and who picks, once so much is added to his strength. */
    static String defender(BloodBowlState state, String name, int handicap) {
        Player attacker = state.actor().get();
        if (attacker.has(Skills.CHAINSAW)) {
            return player(state, name) + ": with the Chainsaw";
        }
        BlockRoll plain = state.blockFrom(
                attacker.square().get(), attacker.name(), name, state.action().contains(ActionType.BLITZ));
        BlockRoll block = plain.strengths(plain.attack(), plain.defence() + handicap);
        String picker = block.attackerPicks() ? ", you pick" : ", they pick";
        boolean mayRise = attacker.has(Skills.DAUNTLESS)
                && attacker.st() < state.player(name).st() + handicap;
        return player(state, name) + ": " + Phrases.count(block.dice(), "die") + (block.dice() == 1 ? "" : picker)
                + (mayRise ? ", before Dauntless" : "");
    }

    /** Neither "Block" nor "Pass" stands alone, for they are the titles of skills. */
    static String action(ActionType type) {
        return switch (type) {
            case BLOCK -> "Throw a block";
            case BLITZ -> "Blitz";
            case PASS -> "Move and pass";
            case HAND_OFF -> "Move and hand off";
            case FOUL -> "Move and foul";
            case BOMB -> "Throw a bomb";
            case MOVE, FETCH, KICK_OFF_RETURN, PASS_BLOCK -> "Move";
        };
    }
}
