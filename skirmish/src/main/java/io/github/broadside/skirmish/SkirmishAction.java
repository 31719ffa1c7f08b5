package io.github.broadside.skirmish;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.form.ActionJson;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonForm;
import io.github.broadside.core.json.Kind;
import io.github.broadside.core.table.Point;
import io.github.broadside.skirmish.cards.Aim;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** What a seat can do. Figures, cannon and seats are named; places are in inches. */
public sealed interface SkirmishAction extends JsonForm {
    /** An action from its {@link #toJson JSON}, or from its text as a JSON string. */
    @JsonCreator
    static SkirmishAction fromJson(Json json) {
        return ActionJson.read(Skirmish.GAME, json);
    }

    /** Declines whatever is on offer: a window, a chance to reveal, the rest of a move, the first turn, more tasks. */
    @Kind("pass")
    record Pass() implements SkirmishAction {}

    /** Ends the turn, after any moves and attacks that orders still demand. */
    @Kind("end-turn")
    record EndTurn() implements SkirmishAction {}

    /** The holder of the Black Spot takes the first turn. */
    @Kind("go-first")
    record GoFirst() implements SkirmishAction {}

    /** Turns the card that was just looked at face up. */
    @Kind("show")
    record Show() implements SkirmishAction {}

    /** Insists on a bout after a Treacherous Act has failed. */
    @Kind("insist")
    record Insist() implements SkirmishAction {}

    /** Turns one of the seat's own character cards face up. */
    @Kind("reveal")
    record Reveal(String figure) implements SkirmishAction {}

    /** Makes one of the seat's pirates its new Important Pirate. */
    @Kind("promote")
    record Promote(String figure) implements SkirmishAction {}

    /** The Captain posts the ship's guards. */
    @Kind("guard")
    record Guard(Seq<String> figures) implements SkirmishAction {}

    /** The Captain tells off the next party, and allots it to a seat. */
    @Kind("send")
    record Send(Seq<String> figures, String seat) implements SkirmishAction {}

    /** While he tells off the parties, the Captain allots the Treasure Party to another seat. */
    @Kind("allot")
    record Allot(String seat) implements SkirmishAction {}

    /** Rolls to move one figure, or some of one group together. */
    @Kind("move")
    record Move(Seq<String> figures) implements SkirmishAction {}

    /** Rolls to move a figure with all of his party or group who can go with him. */
    @Kind("march")
    record March(String figure) implements SkirmishAction {}

    /** One order for a whole move: a figure rolls, alone or with all who can go with him, and they make for a destination. */
    @Kind("lead")
    record Lead(String figure, boolean alone, Destination destination) implements SkirmishAction {}

    /** One order for several moves: these figures all make for a destination. Those of one group share a roll, except on deck. */
    @Kind("rally")
    record Rally(Seq<String> figures, Destination destination) implements SkirmishAction {}

    /** The figure who is fleeing, and the rest of the seat's who have yet to, run straight away from the barrel. */
    @Kind("scatter")
    record Scatter() implements SkirmishAction {}

    /** The figure who may flee, and the rest of the seat's who have yet to, stay where they are. */
    @Kind("stand")
    record Stand() implements SkirmishAction {}

    /** What figures make for: an answer to their roll, or part of a {@link Lead} or a {@link Rally}. */
    sealed interface Destination extends SkirmishAction {}

    /** All who rolled go toward a place, as far as they can. */
    @Kind("go")
    record Go(Point place) implements Destination {}

    /** All who rolled go toward a site, as far as they can. */
    @Kind("visit")
    record Visit(Site site) implements Destination {}

    /** All who rolled go toward a figure, as far as they can. */
    @Kind("approach")
    record Approach(String figure) implements Destination {}

    /** One of those who rolled walks exactly this path, from where he stands. */
    @Kind("walk")
    record Walk(String figure, Seq<Point> path) implements SkirmishAction {}

    /** All who rolled make for the rowing boat, and get in if they reach it. */
    @Kind("board")
    record Board() implements Destination {}

    /** These figures row the boat toward a place. With none named, all row who are free to and can find an oar. */
    @Kind("row")
    record Row(Point place, Seq<String> rowers) implements SkirmishAction {
        /** With all who can row. */
        public Row(Point place) {
            this(place, Vector.empty());
        }
    }

    /** Fires a pistol, blunderbuss or musket. */
    @Kind("shoot")
    record Shoot(String target, String firer) implements SkirmishAction {}

    /** Fires a cannon. */
    @Kind("fire")
    record Fire(String cannon, String target, String gunner) implements SkirmishAction {}

    /** One to three figures spend their move loading a cannon with ball or grape. */
    @Kind("load")
    record Load(String cannon, Charge charge, Seq<String> crew) implements SkirmishAction {}

    /** One to three figures attack one, in this order. */
    @Kind("attack")
    record Attack(String target, Seq<String> attackers) implements SkirmishAction {}

    /** Throws a fallen drunk overboard. */
    @Kind("heave")
    record Heave(String drunk, String figure) implements SkirmishAction {}

    /** A figure's group digs at the site where he stands. */
    @Kind("dig")
    record Dig(String figure) implements SkirmishAction {}

    /** Picks up the chest, or takes it over from a friend. */
    @Kind("take-chest")
    record TakeChest(String figure) implements SkirmishAction {}

    /** Takes the map from a body. */
    @Kind("take-map")
    record TakeMap(String figure) implements SkirmishAction {}

    /** Plays a card, named by its id. */
    @Kind("play-card")
    record PlayCard(String card, Aim aim) implements SkirmishAction {}
}
