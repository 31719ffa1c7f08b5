/** What the games share: matches, table geometry, pictures, JSON, saves, bots and the contract kit. */
module io.github.broadside.core {
    requires transitive io.github.broadside.dice;
    requires com.fasterxml.jackson.core;
    requires static com.fasterxml.jackson.annotation;

    exports io.github.broadside.core;
    exports io.github.broadside.core.bot;
    exports io.github.broadside.core.box;
    exports io.github.broadside.core.contract;
    exports io.github.broadside.core.form;
    exports io.github.broadside.core.json;
    exports io.github.broadside.core.learn;
    exports io.github.broadside.core.picture;
    exports io.github.broadside.core.playbook;
    exports io.github.broadside.core.rules;
    exports io.github.broadside.core.story;
    exports io.github.broadside.core.table;
    exports io.github.broadside.core.text;

    uses io.github.broadside.core.box.GameBox;
    uses io.github.broadside.core.rules.RuleSheet;
}
