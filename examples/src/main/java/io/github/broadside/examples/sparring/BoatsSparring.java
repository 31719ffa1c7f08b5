package io.github.broadside.examples.sparring;

import io.github.broadside.boats.Boats;
import io.github.broadside.boats.BoatsAction;
import io.github.broadside.boats.BoatsState;
import io.github.broadside.boats.BoatsState.BoatPiece;
import io.github.broadside.core.bot.Bots;
import io.github.broadside.core.bot.NamedBot;
import io.github.broadside.examples.sparring.BoatsSparringCrew.Job;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.Function;

/** The coxswain's sparring partners. Each idea is a job for each boat, from the largest that is left to the smallest. */
final class BoatsSparring {
    private BoatsSparring() {}

    static Sparring<BoatsState, BoatsAction> league() {
        return new Sparring<>(
                LinkedHashMap.of(
                        "salvage-race", Boats.game(),
                        "fair-wind", Boats.game().scenario("fair-wind"),
                        "muster", Boats.game().rule("ending", "muster")),
                Vector.of(
                        always("rush", Job.HAUL, Job.HAUL, Job.STAY),
                        always("convoy", Job.HAUL, Job.HAUL, Job.HAUL),
                        always("poacher", Job.POACH, Job.HAUL, Job.HAUL),
                        always("gunboat", Job.SHOOT, Job.STAY, Job.STAY),
                        always("gang-up", Job.SHOOT, Job.SHOOT, Job.BLOCK),
                        always("blockade", Job.BLOCK, Job.BLOCK, Job.BLOCK),
                        always("spoiler", Job.HAUL, Job.HAUL, Job.BLOCK),
                        partner(
                                "raider",
                                crew -> crew.boats().size() > 2
                                        ? Vector.of(Job.SHOOT, Job.HAUL, Job.HAUL)
                                        : Vector.of(Job.HAUL, Job.HAUL)),
                        partner(
                                "smash-and-grab",
                                crew -> Vector.of(Job.SHOOT, crew.isAhead() ? Job.BLOCK : Job.HAUL, Job.STAY))));
    }

    private static NamedBot<BoatsState, BoatsAction> always(String name, Job... jobs) {
        return partner(name, crew -> Vector.of(jobs));
    }

    private static NamedBot<BoatsState, BoatsAction> partner(String name, Function<BoatsSparringCrew, Seq<Job>> idea) {
        return Bots.named(name, decision -> {
            var crew = new BoatsSparringCrew(decision);
            Seq<Job> jobs = idea.apply(crew);
            Seq<BoatPiece> boats = crew.boats();
            BoatsAction order = null;
            for (int rank = 0; rank < Math.min(jobs.size(), boats.size()) && order == null; rank++) {
                order = crew.orderFor(boats.get(rank), rank, jobs);
            }
            return order != null ? order : crew.orderForTheRest();
        });
    }
}
