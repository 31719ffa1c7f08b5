package io.github.broadside.bloodbowl.bot;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.Contraband;
import io.github.broadside.bloodbowl.Player;
import io.github.broadside.bloodbowl.Skills;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** What to buy before the match. */
final class Shopping {
    /** The most useful of each market first. The water kills more than anything that grog could help with. */
    private static final Vector<Contraband> WISHES = Vector.of(
            Contraband.SNIPER,
            Contraband.OGRE_CHEF,
            Contraband.LIFEBUOY,
            Contraband.SHARK_BAIT,
            Contraband.CANNONBALL,
            Contraband.GROG,
            Contraband.WIZARD,
            Contraband.MASTER_CHEF,
            Contraband.WANDERING_APOTHECARY,
            Contraband.IGOR,
            Contraband.BLOODWEISER_BABE,
            Contraband.EXTRA_TRAINING,
            Contraband.BRIBE);

    /** Booty up to this much is kept for hiring. */
    private static final int NEST_EGG = 200_000;

    private Shopping() {}

    static BloodBowlAction convert(Scene scene) {
        int spare = scene.state.crew(scene.seat).treasury() - NEST_EGG;
        int price = Contraband.SNIPER.price();
        return new BloodBowlAction.Convert(spare >= price ? price : 0);
    }

    static BloodBowlAction buy(Scene scene) {
        Seq<BloodBowlAction> stars = scene.state
                .swashbucklers()
                .filter(star -> star.price() > Contraband.SNIPER.price())
                .sortBy(star -> -star.price())
                .flatMap(star -> Vector.<BloodBowlAction>of(
                        new BloodBowlAction.HireSwashbuckler(star.name()), new BloodBowlAction.HireStar(star.name())));
        Seq<BloodBowlAction> hands = scene.state
                .crew(scene.seat)
                .list()
                .positions()
                .sortBy(position -> -position.cost())
                .flatMap(position -> Vector.<BloodBowlAction>of(
                        new BloodBowlAction.HireFreebooter(position.name(), Option.none()),
                        new BloodBowlAction.HireMercenary(position.name(), Option.none())));
        Seq<Player> own = scene.state.players(scene.seat);
        boolean wantsBribe =
                own.count(player -> player.has(Skills.SECRET_WEAPON)) > scene.state.stock(scene.seat, Contraband.BRIBE);
        return stars.appendAll((wantsBribe ? WISHES.prepend(Contraband.BRIBE) : WISHES).map(BloodBowlAction.Buy::new))
                .appendAll(hands)
                .find(scene::allows)
                .getOrElse(new BloodBowlAction.Decline());
    }
}
