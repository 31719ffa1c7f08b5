package io.github.broadside.bloodbowl.state;

import io.github.broadside.bloodbowl.Skill;
import io.github.broadside.bloodbowl.SkillSet;
import io.github.broadside.core.json.Json;
import io.github.broadside.core.json.JsonReader;
import io.github.broadside.core.json.JsonValue;
import io.github.broadside.core.json.WrittenAs;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** A player's skills in this match. Which of them work on his feet, and which on the planks, is worked out once. */
@WrittenAs(Abilities.Form.class)
public final class Abilities implements JsonValue {
    record Form(Vector<Skill> held, Vector<Skill> waived) {}

    private final Form form;
    private final SkillSet whileUp;
    private final SkillSet whileDown;

    private Abilities(Form form) {
        this.form = form;
        Vector<Skill> usable = form.held.reject(
                skill -> form.waived.contains(skill) || form.held.exists(own -> own.suppresses(skill)));
        this.whileUp = SkillSet.of(usable);
        this.whileDown = SkillSet.of(usable.filter(Skill::worksWhileDown));
    }

    public static Abilities of(Seq<Skill> held) {
        return new Abilities(new Form(held.toVector(), Vector.empty()));
    }

    static Abilities fromJson(Json json, JsonReader reader) {
        return new Abilities(reader.read(json, Form.class));
    }

    public Vector<Skill> held() {
        return form.held;
    }

    public boolean isWaived(Skill skill) {
        return form.waived.contains(skill);
    }

    public SkillSet whileUp() {
        return whileUp;
    }

    public SkillSet whileDown() {
        return whileDown;
    }

    /** With these skills held instead. What was waived stays so. */
    public Abilities holding(Seq<Skill> skills) {
        if (skills.equals(form.held)) {
            return this;
        }
        return new Abilities(new Form(skills.toVector().distinct(), form.waived.retainAll(skills)));
    }

    public Abilities waiving(Skill skill, boolean waived) {
        return new Abilities(
                new Form(form.held, form.held.filter(held -> held.equals(skill) ? waived : isWaived(held))));
    }

    @Override
    public Json toJson() {
        return Json.of(form);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Abilities that && form.equals(that.form);
    }

    @Override
    public int hashCode() {
        return form.hashCode();
    }
}
