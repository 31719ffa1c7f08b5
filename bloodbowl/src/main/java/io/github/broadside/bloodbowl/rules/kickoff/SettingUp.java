package io.github.broadside.bloodbowl.rules.kickoff;

import io.github.broadside.bloodbowl.BloodBowlAction;
import io.github.broadside.bloodbowl.BloodBowlAction.Decline;
import io.github.broadside.bloodbowl.BloodBowlAction.LineUp;
import io.github.broadside.bloodbowl.BloodBowlAction.SetUp;
import io.github.broadside.bloodbowl.BloodBowlRefusal.CrowdedWideZone;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Occupied;
import io.github.broadside.bloodbowl.BloodBowlRefusal.OutsideOwnHalf;
import io.github.broadside.bloodbowl.BloodBowlRefusal.TooFewOnTheLine;
import io.github.broadside.bloodbowl.BloodBowlRefusal.Unfit;
import io.github.broadside.bloodbowl.BloodBowlRefusal.WrongNumberSetUp;
import io.github.broadside.bloodbowl.Formation;
import io.github.broadside.bloodbowl.KickOffResult;
import io.github.broadside.bloodbowl.MatchEvent.LinedUp;
import io.github.broadside.bloodbowl.Placement;
import io.github.broadside.bloodbowl.PlayerStatus;
import io.github.broadside.bloodbowl.Prompt;
import io.github.broadside.bloodbowl.RollKind;
import io.github.broadside.bloodbowl.Square;
import io.github.broadside.bloodbowl.Topic;
import io.github.broadside.bloodbowl.rules.play.Play;
import io.github.broadside.bloodbowl.rules.play.QuestionRule;
import io.github.broadside.bloodbowl.state.Pirate;
import io.github.broadside.bloodbowl.state.Question;
import io.github.broadside.bloodbowl.state.Question.AskSetUp;
import io.github.broadside.bloodbowl.state.Question.AskSetUpAgain;
import io.github.broadside.core.Menu;
import io.github.broadside.core.Refusal;
import io.github.broadside.core.Refusals;
import io.github.broadside.core.json.Kinds;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/**
 * A coach sets up: eleven players in his own half, three of them on the line and at most two in each wide zone. At a
 * Perfect Defence the kickers may do so {@code again}, with the same players.
 */
public record SettingUp(Question step, boolean again) implements QuestionRule {
    private static final int FIELDED = 11;
    private static final int ON_THE_LINE = 3;
    private static final int IN_A_WIDE_ZONE = 2;

    public static SettingUp first(AskSetUp step) {
        return new SettingUp(step, false);
    }

    public static SettingUp again(AskSetUpAgain step) {
        return new SettingUp(step, true);
    }

    private int seat(Play play) {
        return step instanceof AskSetUp first ? first.seat() : play.kicking();
    }

    /** Those from whom the coach picks. */
    public List<Pirate> available(Play play) {
        return again ? play.crew(seat(play), Pirate::isOnRaft) : Drives.reserves(play, seat(play));
    }

    @Override
    public Prompt prompt(Play play) {
        if (again) {
            return new Prompt(Topic.SET_UP, seat(play), "", Kinds.of(KickOffResult.PERFECT_DEFENCE))
                    .worded("Perfect Defence: do the kickers line up afresh?");
        }
        var prompt = new Prompt(Topic.SET_UP, seat(play), "", "");
        return play.scenery().isEmpty() ? prompt : prompt.worded("How does the team line up?");
    }

    @Override
    public Menu<BloodBowlAction> menu(Play play) {
        Menu<BloodBowlAction> formations =
                legal(play, Formation.values().length, slot -> new LineUp(Formation.values()[slot]));
        return again ? formations.and(new Decline()) : formations;
    }

    @Override
    public @Nullable Refusal whyNot(Play play, BloodBowlAction action) {
        if (action instanceof SetUp setUp) {
            return whyNotPlace(play, setUp.placements());
        }
        if (action instanceof LineUp lineUp) {
            return again ? whyNotPlace(play, fill(play, lineUp.formation())) : null;
        }
        return again && action instanceof Decline ? null : notAnAnswer(play);
    }

    private @Nullable Refusal whyNotPlace(Play play, Seq<Placement> placements) {
        int needed = Math.min(FIELDED, available(play).size());
        // What is wrong already comes before what is still missing, since a dialogue asks after each player.
        Seq<Placement> fielded = placements.take(needed);
        for (int i = 0; i < fielded.size(); i++) {
            Placement next = fielded.get(i);
            Seq<Placement> earlier = fielded.take(i);
            Refusal refusal =
                    play.whyNotOwn(seat(play), next.player(), player -> whyNotPlaceOne(play, player, next, earlier));
            if (refusal != null) {
                return refusal;
            }
        }
        Seq<Square> squares = fielded.map(Placement::square);
        int onLine = squares.count(square -> square.isOnLineOf(seat(play)));
        if (onLine + needed - fielded.size() < Math.min(ON_THE_LINE, needed)) {
            return new TooFewOnTheLine(onLine, Math.min(ON_THE_LINE, needed));
        }
        Seq<Square> wide = squares.filter(Square::isInWideZone);
        int north = wide.count(square -> square.y() <= Square.WIDTH / 2);
        int most = Math.max(north, wide.size() - north);
        if (most > IN_A_WIDE_ZONE) {
            return new CrowdedWideZone(most, IN_A_WIDE_ZONE);
        }
        return placements.size() == needed ? null : new WrongNumberSetUp(placements.size(), needed);
    }

    private @Nullable Refusal whyNotPlaceOne(Play play, Pirate player, Placement placement, Seq<Placement> earlier) {
        if (again ? !player.isOnRaft() : player.status() != PlayerStatus.RESERVE) {
            return new Unfit(player.name(), player.status());
        }
        if (!placement.square().isInHalfOf(seat(play))) {
            return new OutsideOwnHalf(placement.square());
        }
        Pirate occupant = play.board().at(placement.square());
        if (occupant != null && occupant.seat() != player.seat()) {
            return new Occupied(placement.square(), occupant.name());
        }
        for (Placement other : earlier) {
            if (other.player().equals(placement.player())) {
                return new Refusals.RepeatedName(player.name());
            }
            if (other.square().equals(placement.square())) {
                return new Occupied(other.square(), other.player());
            }
        }
        return null;
    }

    @Override
    public void answer(Play play, BloodBowlAction action) {
        if (action instanceof Decline) {
            return;
        }
        Seq<Placement> placements =
                action instanceof LineUp lineUp ? fill(play, lineUp.formation()) : ((SetUp) action).placements();
        if (again) {
            available(play).forEach(player -> play.update(player, now -> now.placed(PlayerStatus.RESERVE, null)));
        }
        for (Placement placement : placements) {
            play.update(play.player(placement.player()), now -> now.placed(PlayerStatus.STANDING, placement.square()));
        }
        play.tell(new LinedUp(play.crewName(seat(play)), placements.size(), play.scenery()));
    }

    /** The eleven dearest play: the sturdiest on the line, and of the rest the best with the ball furthest back. */
    private Seq<Placement> fill(Play play, Formation formation) {
        List<Pirate> eleven =
                available(play).sortBy(player -> -player.member().value()).take(FIELDED);
        Seq<Square> squares = formation.squares(seat(play)).take(eleven.size());
        Seq<Square> line = squares.filter(square -> square.isOnLineOf(seat(play)));
        Seq<Square> deepestFirst = squares.reject(square -> square.isOnLineOf(seat(play)))
                .sortBy(square -> seat(play) == 0 ? square.x() : -square.x());
        List<Pirate> sturdiestFirst = eleven.sortBy(player -> -sturdiness(player));
        List<Pirate> backs = sturdiestFirst.drop(line.size()).sortBy(player -> -handling(player));
        return sturdiestFirst
                .take(line.size())
                .appendAll(backs)
                .zipWith(line.appendAll(deepestFirst), (player, square) -> new Placement(player.name(), square));
    }

    private static int sturdiness(Pirate player) {
        return 4 * player.st() + player.av() - player.ma() - handling(player);
    }

    private static int handling(Pirate player) {
        if (!player.handlesBall()) {
            return 0;
        }
        return player.ag()
                + player.usable().sum(skill -> skill.reRolls(RollKind.PICK_UP) || skill.reRolls(RollKind.PASS) ? 1 : 0);
    }
}
