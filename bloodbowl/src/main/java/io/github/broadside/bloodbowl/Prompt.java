package io.github.broadside.bloodbowl;

import io.github.broadside.core.json.Kinds;
import io.vavr.control.Option;

/**
 * The decision that a match is waiting for. The menu has its answers.
 *
 * @param topic what kind of decision it is
 * @param seat whose it is
 * @param player the player whom it is about; empty if none
 * @param subject the id of the skill, roll or contraband that it is about; empty if none
 * @param wording the question in its rule's own words, where the topic and the subject do not say enough
 */
public record Prompt(Topic topic, int seat, String player, String subject, Option<String> wording) {
    /** A prompt that its topic and subject put into words. */
    public Prompt(Topic topic, int seat, String player, String subject) {
        this(topic, seat, player, subject, Option.none());
    }

    /** This prompt in other words. */
    public Prompt worded(String question) {
        return new Prompt(topic, seat, player, subject, Option.some(question));
    }
    /** The question, for a person. */
    public String sentence() {
        return wording.getOrElse(this::usualWording);
    }

    private String usualWording() {
        return switch (topic) {
            case CONVERT_BOOTY -> "How much booty becomes pieces of eight?";
            case BUY_CONTRABAND -> "Any contraband?";
            case TOSS -> "Kick or receive?";
            case SET_UP -> "How does the crew line up?";
            case KICK -> "Where is the kick aimed?";
            case WHIP -> "The whip cracks: does anybody move a square?";
            case TOUCHBACK -> "Touchback: where does the ball go?";
            case FETCH -> "Does anybody go after the ball?";
            case TURN -> "Who acts next?";
            case ACTION -> "What does " + player + " do next?";
            case LAST_SHOT -> "A shot, before the turn is over?";
            case RE_ROLL ->
                subject.equals(Kinds.of(RollKind.BLOCK))
                        ? "Roll " + player + "'s block dice again?"
                        : player + " failed his " + subject + " roll. Roll again?";
            case RE_ROLL_SUCCESS -> player + " passed his " + subject + " roll. Roll again anyway?";
            case USE_SKILL -> "Does " + player + " use " + skill() + "?";
            case SKILL_PLAYER ->
                isAbout(Skills.BLOOD_LUST)
                        ? "Whom does " + player + " bite?"
                        : "Does anybody use " + skill() + (player.isEmpty() ? "?" : " on " + player + "?");
            case SKILL_SQUARE ->
                isAbout(Skills.BOMBARDIER)
                        ? "Where does " + player + " throw the bomb?"
                        : "Use " + skill() + " to choose where " + player
                                + (isAbout(Skills.DUMP_OFF) ? " throws?" : " goes?");
            case BLOCK_DIE -> "Which die counts for " + player + "?";
            case PUSH -> "Where is " + player + " pushed?";
            case FOLLOW_UP -> "Does " + player + " follow up?";
            case INTERCEPT -> "Does anybody try to intercept " + player + "'s throw?";
            case CATCH_BOMB -> "Does " + player + " try to catch the bomb?";
            case SURGEON -> "Call the surgeon for " + player + " (" + subject.replace('-', ' ') + ")?";
            case RESCUE -> "Throw " + player + " the " + subject.replace('-', ' ') + "?";
            case RAISE_DEAD -> "Raise " + player + " as a Zombie?";
            case HIGH_KICK -> "A high kick: does anybody move under the ball?";
            case BRIBE -> "Bribe the referee to let " + player + " stay?";
            case APOTHECARY -> "Call the apothecary for " + player + " (" + subject.replace('-', ' ') + ")?";
            case SECOND_OPINION -> "Keep the apothecary's roll for " + player + " (" + subject.replace('-', ' ') + ")?";
            case IGOR -> "Have Igor roll " + player + "'s Regeneration again?";
        };
    }

    private boolean isAbout(Skill skill) {
        return subject.equals(skill.id());
    }

    private String skill() {
        return Skills.find(subject).map(Skill::title).getOrElse(subject.replace('-', ' '));
    }
}
