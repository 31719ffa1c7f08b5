package io.github.broadside.skirmish.turn;

import io.github.broadside.skirmish.deck.AbandonTask;
import io.github.broadside.skirmish.deck.BarrelOfFun;
import io.github.broadside.skirmish.deck.Parrot;
import io.github.broadside.skirmish.deck.ThemThatDies;
import io.github.broadside.skirmish.hunt.Deal;
import io.github.broadside.skirmish.hunt.Vacancy;
import io.github.broadside.skirmish.hunt.Verdict;
import io.github.broadside.skirmish.moving.Flight;
import io.github.broadside.skirmish.state.Play;

/** Something that the rules do by themselves when it comes to the head of the agenda. */
public sealed interface Chore extends Pending
        permits Declared,
                NewRound,
                TurnStart,
                TurnEnd,
                RoundEnd,
                Deal,
                Verdict,
                Vacancy,
                Flight,
                Parrot.Reshuffle,
                AbandonTask.Desertion,
                BarrelOfFun.Blast,
                ThemThatDies.Havoc {
    /** Does it. It has been taken off the agenda. */
    void run(Play play);
}
