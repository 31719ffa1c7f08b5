package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.ActionType;
import io.github.broadside.bloodbowl.Skills;
import java.util.List;

/** What one player's assist would add to the blocks and the blitz that his team-mates have yet to throw. */
final class Assists {
    private final Scene scene;
    private final Piece helper;
    private final Hitting hitting;
    private final Blitzing blitzing;

    /** The best blitz with no help from him; NaN until it is wanted. */
    private double unaided = Double.NaN;

    Assists(Scene scene, Risks risks, Hitting hitting, Piece helper) {
        this.scene = scene;
        this.helper = helper;
        this.hitting = hitting;
        this.blitzing = new Blitzing(scene, risks, hitting);
    }

    /** Whether he would be an assist against an opponent, from a cell beside him. */
    boolean countsFrom(int cell, Piece foe) {
        return scene.zonesOn(cell) <= (foe.marks ? 1 : 0) || (foe.standing && helper.has(Skills.GUARD));
    }

    /** What it is worth that he assists against an opponent, whether or not he does already. */
    double against(Piece foe) {
        int given = helper.marks && helper.stepsTo(foe) == 1 && countsFrom(helper.cell, foe) ? 1 : 0;
        return Math.max(toBlock(foe, given), toBlitz(foe, given));
    }

    /** A block that needs two more assists credits the first with half. */
    private double toBlock(Piece foe, int given) {
        double without = 0;
        double with = 0;
        for (int offset : Cells.AROUND) {
            Piece friend = scene.at(foe.cell + offset);
            if (friend != null
                    && friend.seat == scene.seat
                    && friend.fresh
                    && friend.standing
                    && !friend.is(helper)
                    && !friend.is(scene.carrier)) {
                int attack = hitting.attack(friend, foe, false) - given;
                int defence = hitting.defence(friend, friend.cell, foe);
                without = Math.max(
                        without,
                        hitting.thrown(friend, friend.cell, foe, attack, defence)
                                .worth());
                with = Math.max(
                        with,
                        hitting.thrown(friend, friend.cell, foe, attack + 1, defence)
                                .worth());
                if (attack + 1 == defence) {
                    with = Math.max(
                            with,
                            hitting.thrown(friend, friend.cell, foe, attack + 2, defence)
                                            .worth()
                                    / 2);
                }
            }
        }
        return with - without;
    }

    private double toBlitz(Piece foe, int given) {
        if (scene.state.hasSpent(ActionType.BLITZ)) {
            return 0;
        }
        Blitzing.Hope aided = blitzing.hopeAgainst(foe, helper, 1 - given);
        if (aided == null || aided.worth() <= 0) {
            return 0;
        }
        if (Double.isNaN(unaided)) {
            List<Blitzing.Hope> hopes = blitzing.hopes(helper, -given);
            unaided = hopes.isEmpty() ? 0 : Math.max(0, hopes.get(0).worth());
        }
        return aided.worth() - unaided;
    }
}
