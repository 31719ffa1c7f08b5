package io.github.broadside.bloodbowl;

import io.github.broadside.core.json.Identified;
import io.github.broadside.core.text.Titled;

/**
 * Something that a player can do and others cannot. {@link Skills} has those of the rulebook.
 *
 * <p>To add one, give it an id, a title and a category, and override the hooks through which it acts; each does nothing
 * unless overridden. Hooks must be plain functions. Keep one instance of the skill, and hand it to whatever loads a
 * save.
 */
public interface Skill extends Identified, Titled {
    /** Its name as the rulebook prints it, such as "Sure Hands". */
    @Override
    String title();

    /** What it does, in a sentence for someone who does not know the rules. */
    default String summary() {
        return "A skill that is not in the rulebook.";
    }

    /** Which players may learn it. */
    SkillCategory category();

    /** Whether its owner's coach may do without it. */
    default boolean isOptional() {
        return true;
    }

    /** Whether a prone or stunned player still has it. */
    default boolean worksWhileDown() {
        return category() == SkillCategory.EXTRAORDINARY;
    }

    /** Whether one player can never hold both this skill and the other, as with Frenzy and Grab. */
    default boolean excludes(Skill other) {
        return false;
    }

    /** Whether it stops its owner from using another skill of his own. */
    default boolean suppresses(Skill own) {
        return false;
    }

    /** Whether it stops an opponent from using a skill against its owner. */
    default boolean cancels(Skill opposing, Clash clash) {
        return false;
    }

    /** What it adds to a roll of its owner's. The block dice and the rolls that skills call for take no modifier. */
    default int modifier(Feat feat) {
        return 0;
    }

    /** What it adds to the roll of an opponent this many squares away. A dodge counts from the square that is left. */
    default int hindrance(RollKind roll, int squaresAway) {
        return 0;
    }

    /** Whether tackle zones take nothing from this roll of its owner's. */
    default boolean ignoresTackleZones(Feat feat) {
        return false;
    }

    /** Whether the weather takes nothing from this roll of its owner's. */
    default boolean ignoresWeather(Feat feat) {
        return false;
    }

    /** Whether its owner's tackle zone takes 1 from a dodge into it. */
    default boolean hampersDodgers() {
        return true;
    }

    /** Whether its owner may roll this again. */
    default boolean reRolls(RollKind roll) {
        return false;
    }

    /** Whether its re-roll can be used only once a turn. */
    default boolean isOnceATurn() {
        return false;
    }

    /** What a D6 must show before its re-roll works. With 1, no die is thrown. */
    default int reRollNeeds() {
        return 1;
    }

    /** What a D6 must show before a team re-roll works for its owner. With 1, no die is thrown. */
    default int teamReRollNeeds() {
        return 1;
    }

    /** How many more squares its owner may go for. */
    default int extraGoForIts() {
        return 0;
    }

    /** Whether standing up costs its owner no movement. */
    default boolean standsUpFree() {
        return false;
    }

    /** Whether its owner can hold the ball. */
    default boolean handlesBall() {
        return true;
    }

    /** What it adds to the strength of its owner when he throws a block. */
    default int blockStrength(boolean blitz) {
        return 0;
    }

    /** Whether its owner assists blocks from inside opposing tackle zones. */
    default boolean assistsWhenMarked() {
        return false;
    }

    /** Whether its owner stays up on Both Down. */
    default boolean staysUpOnBothDown() {
        return false;
    }

    /** Whether its owner may take Defender Stumbles as Pushed. */
    default boolean staysUpOnStumble() {
        return false;
    }

    /** Whether its owner follows up whenever he can. */
    default boolean alwaysFollowsUp() {
        return false;
    }

    /** Whether it adds 1 to the armour roll, or else to the injury roll, of a player whom its owner hurts. */
    default boolean addsToArmourOrInjury(Cause cause) {
        return false;
    }

    /** What it adds to the armour roll of a player whom its owner hurts, and who may be on an undead team. */
    default int addsToArmour(Cause cause, boolean undead) {
        return 0;
    }

    /** The armour value that counts for a player whom its owner hurts. */
    default int armourFaced(Cause cause, int av) {
        return av;
    }

    /** What it adds to its owner's own armour roll. */
    default int addsToOwnArmour(Cause cause) {
        return 0;
    }

    /** What an injury roll of this total does to its owner, given what it would otherwise do. */
    default Wound injury(int total, Wound otherwise) {
        return otherwise;
    }

    /** Whether going down always injures its owner, and a stun knocks him out. */
    default boolean fallsHard() {
        return false;
    }

    /** How many more times its owner rolls on the casualty table. */
    default int extraCasualtyRolls() {
        return 0;
    }

    /** What it adds to its crew's FAME for kick-off results, while its owner is on the raft. */
    default int fame() {
        return 0;
    }
}
