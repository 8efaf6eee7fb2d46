#pragma once

#include "core/blueprint/dsl/blueprint.h"

#include <QWidget>

namespace cyano::ui {

class Label;

/// A field for each declared input, of a kind that suits its type and constraints. Each field is named after
/// its input.
class InputsForm : public QWidget
{
    Q_OBJECT

public:
    /// The schema is the blueprint's inputs, or the parameters of one of its workflows.
    InputsForm(dsl::BlueprintPtr blueprint, dsl::Schema schema, QWidget *parent = nullptr);

    /// Those that are declared `hidden` have no field until they are given a value, or asked for.
    bool hasHidden() const { return m_fields.size() < m_schema.size(); }
    bool declares(const QString &name) const { return m_schema.contains(name); }
    void showHidden();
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

    /// Fills in what a deployment was given. A value that is or holds a password is kept, but not shown.
    void remember(const ValueMap &values);
    /// Of values(), those that are not as they were remembered; and the remembered ones that were emptied.
    ValueMap changedValues() const;
    QStringList clearedNames() const;

signals:
    void changed();

private:
    struct Field
    {
        QString name;
        QWidget *editor = nullptr;
        Label *error = nullptr;
        /// Whether the text is YAML, not a string.
        bool isYaml = false;
        /// A loaded value, which stands for as long as its text is unchanged.
        std::optional<Value> loaded;
        QString loadedText;
    };

    void addField(const dsl::PropertyDefinition &input);
    Result<std::optional<Value>> valueOf(const Field &field) const;

    dsl::BlueprintPtr m_blueprint;
    dsl::Schema m_schema;
    OrderedMap<Field> m_fields;
    /// The text that each remembered input began with, which is empty for one that is not shown.
    QHash<QString, QString> m_remembered;
};

} // namespace cyano::ui
