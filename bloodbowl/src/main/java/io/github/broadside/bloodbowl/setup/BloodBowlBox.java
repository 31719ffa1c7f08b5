package io.github.broadside.bloodbowl.setup;

import io.github.broadside.bloodbowl.BloodBowl;
import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlRules;
import io.github.broadside.bloodbowl.BloodBowlSetup;
import io.github.broadside.bloodbowl.BloodBowlState;
import io.github.broadside.bloodbowl.Edition;
import io.github.broadside.bloodbowl.crew.TeamList;
import io.github.broadside.bloodbowl.crew.TeamLists;
import io.github.broadside.core.box.NamedResolver;
import io.github.broadside.core.box.PackedBox;
import io.github.broadside.core.box.ScenarioFile;
import io.github.broadside.core.text.BadInputException;
import io.github.broadside.core.text.Names;
import io.vavr.collection.Seq;

/** Pirate Blood Bowl by name, for the command line, saves and the engine protocol. */
public final class BloodBowlBox extends PackedBox<BloodBowlState, BloodBowlAction> {

    public BloodBowlBox() {
        super(
                BloodBowl.GAME,
                "Pirate Blood Bowl, an unofficial fan variant of Blood Bowl by Cap'n Neri",
                BloodBowlRules.standard(),
                Scenarios.names());
    }

    @Override
    public String titleOf(Object state) {
        boolean classic = state instanceof BloodBowlState match && match.rules().edition() == Edition.CLASSIC;
        return classic ? "Blood Bowl by the Competition Rules Pack, unofficially refereed" : title();
    }

    @Override
    public BloodBowlSetup setUp(String scenario) {
        return BloodBowl.game().scenario(scenario);
    }

    /** An unknown name is told of the 24 teams, which is kinder than all 576 pairings. */
    @Override
    public BloodBowlSetup scenario(String name) {
        String teams = TeamLists.all().map(TeamList::id).mkString(", ");
        return setUp(Names.find(name, scenarios(), known -> known)
                .getOrElseThrow(() -> new BadInputException("Unknown bloodbowl scenario " + Names.show(name)
                        + "; write TEAM-v-TEAM, with two of " + teams)));
    }

    @Override
    public BloodBowlSetup read(ScenarioFile file) {
        return BloodBowlScenarioFile.read(file);
    }

    @Override
    public Seq<NamedResolver> resolvers() {
        return Resolvers.all();
    }
}
