#pragma once

#include "ui/designer/inspector/form_state.h"

#include <QCoreApplication>

namespace cyano::ui {

/// A place in the blueprint that may hold a value.
struct Slot
{
    /// By the blueprint's names. It leads to whichever file has the definition, and values are as written
    /// there.
    yaml::Path path;
    /// Its name is the label, and its default the one that applies here.
    dsl::PropertyDefinition property;
    int depth = 0;
    bool allowsFunctions = true;
    /// No type declares it, so it is removed where a property would be reset.
    bool isFree = false;
    /// What has to be written above it before it can change: a default that it is part of, say.
    yaml::Path seedPath;
    Value seed;
    /// What it may be, beyond what its constraints say.
    std::function<edit::Terms()> terms;
    /// The child blueprint that declares it, if this one does not.
    dsl::BlueprintPtr child;
    /// Whether it is one of that child's inputs itself, and not a part of one.
    bool isChildInput = false;
    bool isDeprecated = false;
    /// Whether its section is open before anything is written in it.
    bool opensFirst = false;
};

/// Gathers the rows of one page. Its rows outlive it, so they capture state() and never the form.
class Form
{
    Q_DECLARE_TR_FUNCTIONS(cyano::ui::Form)

public:
    /// `subject` is what is selected, as written at `base`. Row ids are paths from there.
    Form(FormState *state, const yaml::Path &base, const Value &subject);

    FormState *state() const { return m_state; }
    const dsl::Blueprint &blueprint() const { return *m_blueprint; }
    QString idOf(const yaml::Path &path) const;
    /// Null if nothing is written there.
    const Value *written(const yaml::Path &path) const;

    void addValue(const Slot &slot);
    /// The declared properties of the mapping at a slot, the most telling first, and then any other keys.
    void addProperties(const Slot &mapping, const dsl::Schema &schema, bool takesOtherKeys);
    /// A field for each input of a Component's child, and for any other that the Component gives.
    void addChildInputs(const yaml::Path &path, const dsl::BlueprintPtr &child, int depth);
    /// Adds a row that opens and closes, and says whether it is open.
    bool addSection(Row row, bool opensFirst);
    void addNote(const QString &id, const QString &text, int depth = 0);
    void addAdder(const QString &id, const QString &placeholder, int depth, Box box);
    /// Puts a link to an imported definition's file at the top, and says whether that can be edited.
    bool addOrigin(const yaml::Path &definition, const SourceRange &range);
    Row originRow(const yaml::Path &definition, const SourceRange &range, int depth) const;
    /// Gives a row the first problem that lies in a range and that no row has yet.
    void claimProblem(Row &row, const SourceRange &range);
    /// Puts the remaining problems in a range at the top, with their fixes.
    void addOtherProblems(const SourceRange &range);

    QList<Row> rows;
    edit::Relatives relatives;
    /// The selected thing's type, whose own properties need no word about where they come from.
    QStringList typeHierarchy;
    /// What a connected cloud has for the value at a path. May be empty.
    std::function<edit::Terms(const yaml::Path &)> suggestions;
    /// A place that has rows already, and is left out where it would come up again.
    yaml::Path shownElsewhere;

private:
    void addMembers(const Slot &slot, const Value &shown, bool isWritten);
    const dsl::Blueprint &typesOf(const Slot &slot) const { return slot.child ? *slot.child : *m_blueprint; }
    QString noteFor(const Slot &slot, const Value *value, bool isStructure) const;

    FormState *m_state;
    dsl::BlueprintPtr m_blueprint;
    yaml::Path m_base;
    Value m_subject;
    Diagnostics m_problems;
};

/// A slot below a path, for something that the language declares rather than a type.
Slot plainSlot(const yaml::Path &parent, const QString &key, const QString &type, int depth,
               const QString &help = {});

} // namespace cyano::ui
