package io.github.broadside.skirmish;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonForm;
import io.github.broadside.core.rules.UnderHouseRules;
import io.github.broadside.core.table.Point;
import io.github.broadside.core.table.Shape.Hull;
import io.github.broadside.core.table.Table;
import io.github.broadside.skirmish.cards.Card;
import io.github.broadside.skirmish.cards.Moment;
import io.github.broadside.skirmish.state.SkirmishPosition;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A position, or one seat's view of it. In a view, the queries for secrets give only what that seat has seen. */
public sealed interface SkirmishState extends JsonForm, UnderHouseRules permits SkirmishPosition {
    /** A state or a view from its {@link #toJson JSON}. */
    @JsonCreator
    static SkirmishState fromJson(Json json) {
        return Skirmish.GAME.read(json, SkirmishState.class);
    }

    /** The house rules. */
    @Override
    SkirmishRules rules();

    @Override
    default Seq<String> pieceNames() {
        return figures().map(Figure::name);
    }

    /** The table, in inches. */
    Table table();

    /** The terrain on it. */
    Seq<Feature> terrain();

    /** The island, in a treasure hunt. */
    Option<Island> island();

    /** The name of each seat. */
    Seq<String> sides();

    /** Whether a seat is still in the game. */
    boolean isPlaying(int seat);

    /** The round, from 1; 0 while the Captain gives his orders. */
    int round();

    /** The seat whose turn it is. */
    int activeSeat();

    /** Every figure, dead or alive. */
    Seq<Figure> figures();

    /** The figure of this name. An unknown name is an {@link IllegalArgumentException}. */
    Figure figure(String name);

    /** The figure of this name, if there is one: for a name that a player typed. */
    Option<Figure> findFigure(String name);

    /** The seat that moves a figure now. */
    int moverOf(Figure figure);

    /** Whether two figures are known enemies. */
    boolean areEnemies(Figure one, Figure other);

    /** A living figure and all who are chained to him by gaps of at most 2 inches. */
    Seq<Figure> groupOf(Figure figure);

    /** The cannon. */
    Seq<Cannon> cannon();

    /** The seat whose Important Pirate is the Captain. */
    Option<Integer> captain();

    /** A seat's Important Pirate, revealed or face down. */
    Option<Figure> leaderOf(int seat);

    /** A seat's face-down pirates, apart from its Important Pirate. */
    Seq<Figure> hiddenPiratesOf(int seat);

    /** The list of Important Pirates that a seat was shown as the first Captain. */
    Seq<Figure> suspectsOf(int seat);

    /** A seat's play cards. */
    Seq<Card> handOf(int seat);

    /** How many play cards a seat holds, which everyone can count. */
    int handSize(int seat);

    /** The cards played since the last reshuffle. */
    Seq<Card> discards();

    /** The site on the treasure map. */
    Option<Site> map();

    /** The sites that everyone knows the chest is not at. */
    Seq<Site> emptySites();

    /** Where the chest is, once it has been dug up. */
    Option<Point> chest();

    /** Who carries the chest. */
    Option<Figure> carrier();

    /** The rowing boat, in a treasure hunt. */
    Option<Hull> rowingBoat();

    /** The moment of play, if the seat to act may play a card now. */
    Option<Moment> moment();

    /** In a window, the figures that are about to move, to shoot, to attack or to open the chest. */
    Seq<Figure> aboutToAct();

    /** What the seat to act is being asked, as a sentence. */
    String question();
}
