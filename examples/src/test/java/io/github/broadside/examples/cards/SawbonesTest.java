package io.github.broadside.examples.cards;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.broadside.core.Bot;
import io.github.broadside.core.Match;
import io.github.broadside.core.Save;
import io.github.broadside.dice.Dice;
import io.github.broadside.dice.Fraction;
import io.github.broadside.skirmish.Skirmish;
import io.github.broadside.skirmish.SkirmishAction;
import io.github.broadside.skirmish.SkirmishAction.PlayCard;
import io.github.broadside.skirmish.SkirmishState;
import io.github.broadside.skirmish.cards.Aim;
import io.github.broadside.skirmish.combat.Wound;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class SawbonesTest {
    private static Option<PlayCard> surgery(Match<SkirmishState, SkirmishAction> match) {
        return match.state()
                .figures()
                .filter(figure -> figure.wound() == Wound.YELLOW)
                .map(figure -> new PlayCard("sawbones", Aim.on(figure.name())))
                .find(card -> match.check(card).isEmpty());
    }

    @Test
    void theCardIsDrawnRefusedPlayedAndSaved() {
        var match = Skirmish.game().card(new Sawbones(), 10).start(Dice.seeded(1));
        Bot<SkirmishState, SkirmishAction> bot = Bot.random();
        while (surgery(match).isEmpty()) {
            match = match.then(bot.choose(match.decision(1)));
        }
        PlayCard card = surgery(match).get();
        String patient = card.aim().words().head();

        assertThat(match.playText("play sawbones").getLeft().message()).contains("one wounded pirate");
        var odds = match.odds(card, view -> view.figure(patient).wound());
        assertThat(odds.get().of(Wound.NONE)).isEqualTo(Fraction.of(2, 3));
        assertThat(odds.get().of(Wound.RED)).isEqualTo(Fraction.of(1, 3));

        var after = match.then(card);
        Save save = Save.parse(Save.of(after).toString()).knowing(Vector.of(new Sawbones()));
        assertThat(save.load(Skirmish.GAME).match()).isEqualTo(after);
    }
}
