#pragma once

#include "core/blueprint/dsl/blueprint.h"

#include <QSet>
#include <QWidget>

class QBoxLayout;
class QLineEdit;

namespace cyano::ui {

class InputField;
class InputGroupHeading;
class Label;

/// The declared inputs in their groups and order, with a filter if there are many. An input that does not
/// apply has no field in sight, and gives no value. A field is made when it is first needed, so a form of
/// hundreds opens as quickly as a short one. Each editor is named after its input.
class InputsForm : public QWidget
{
    Q_OBJECT

public:
    /// The schema is the blueprint's inputs, or the parameters of one of its workflows.
    InputsForm(dsl::BlueprintPtr blueprint, dsl::Schema schema, QWidget *parent = nullptr);

    /// Those that are declared `hidden` have no field until they are given a value, or asked for.
    bool hasHidden() const { return !m_hidden.isEmpty(); }
    bool declares(const QString &name) const { return m_schema.contains(name); }
    void showHidden();
    /// Also opens its group, and clears the filter.
    void showField(const QString &name);
    void focusFirst(const QStringList &except);

    /// What was filled in, without defaults. Whatever is wrong or missing is marked, and gives nothing.
    std::optional<ValueMap> checkedValues();
    /// The same unchecked.
    ValueMap values() const;
    /// And without what is typed as a password.
    ValueMap valuesToSave() const;
    /// Gives the names that the blueprint does not declare.
    QStringList setValues(const ValueMap &values);

    /// For an update: fills in what a deployment was given, and locks what has `allow_update: false`.
    void remember(const ValueMap &values);
    /// Unlocks the inputs that the deployment does not have yet.
    void unlockNewInputs(const dsl::Schema &deployed);
    /// Of values(), those that are not as they were remembered; and the remembered ones that were emptied.
    ValueMap changedValues() const;
    QStringList clearedNames() const;

signals:
    void changed();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Section
    {
        QStringList inputs;
        /// Null for the inputs that are in no group.
        InputGroupHeading *heading = nullptr;
        QBoxLayout *column = nullptr;
    };

    void addSection(const dsl::InputGroup &group);
    void foldLongForm();
    InputField *fieldFor(const QString &name);
    /// Of the inputs that conditions name.
    ValueMap decidingValues() const;
    bool isInUse(const QString &name) const;
    bool lacksAnswer(const QString &name) const;
    bool matchesFilter(const QString &name) const;
    /// Shows the fields that should be in sight, and no others.
    void refresh();
    /// Returns how many of its inputs pass the filter.
    int refreshSection(const Section &section);
    void chainFocus();
    void scrollToFocusSoon();

    dsl::BlueprintPtr m_blueprint;
    dsl::Schema m_schema;
    QLineEdit *m_filter;
    Label *m_filterNote;
    QList<Section> m_sections;
    QHash<QString, qsizetype> m_sectionOf;
    QHash<QString, InputField *> m_fields;
    QSet<QString> m_deciding;
    QSet<QString> m_hidden;
    QSet<QString> m_inapplicable;
    QSet<QString> m_locked;
    ValueMap m_remembered;
    bool m_hasNewFields = false;
    /// While many fields are being filled in.
    bool m_isFilling = false;
};

} // namespace cyano::ui
