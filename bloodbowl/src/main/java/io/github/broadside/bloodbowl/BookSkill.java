package io.github.broadside.bloodbowl;

import java.util.Locale;
import java.util.ResourceBundle;

/** A skill of the rulebook. There is one instance of each. */
class BookSkill implements Skill {
    private final String id;
    private final String title;
    private final SkillCategory category;

    BookSkill(String title, SkillCategory category) {
        this.id = title.toLowerCase(Locale.ROOT)
                .replace("&", "and")
                .replace("'", "")
                .replace(' ', '-');
        this.title = title;
        this.category = category;
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String title() {
        return title;
    }

    @Override
    public final String summary() {
        return ResourceBundle.getBundle("io.github.broadside.bloodbowl.skills").getString(id);
    }

    @Override
    public final SkillCategory category() {
        return category;
    }

    @Override
    public final int hashCode() {
        return id.hashCode();
    }

    @Override
    public final String toString() {
        return title;
    }

    /** One that its owner's coach cannot do without. */
    static class Compulsory extends BookSkill {
        Compulsory(String title, SkillCategory category) {
            super(title, category);
        }

        @Override
        public final boolean isOptional() {
            return false;
        }
    }
}
