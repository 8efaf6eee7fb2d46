#pragma once

#include "core/blueprint/dsl/blueprint.h"

#include <QWidget>

class QPushButton;

namespace cyano::ui {

class Label;

/// One input of a form: its title, an editor that suits its type and constraints, and what is wrong with it.
/// The editor is named after the input.
class InputField : public QWidget
{
    Q_OBJECT

public:
    InputField(dsl::BlueprintPtr blueprint, dsl::PropertyDefinition input, QWidget *parent);

    static QString titleOf(const dsl::PropertyDefinition &input);
    static bool isPassword(const dsl::PropertyDefinition &input);

    QWidget *editor() const { return m_editor; }
    QString text() const;
    /// None if the field is empty.
    Result<std::optional<Value>> value() const;
    void setValue(const Value &value);

    /// Fills in what a deployment was given. A value that is or holds a password is kept, but not shown.
    void remember(const Value &value);
    bool isChanged() const { return m_isCleared || text() != m_rememberedText; }
    /// Whether it has a value, typed or kept.
    bool isAnswered() const { return m_isKept || !text().isEmpty(); }
    void setLocked(bool locked);

    /// Shows what is wrong, if anything is, and from then on follows the typing until nothing is.
    bool check();
    bool isMarked() const;

signals:
    void changed();

private:
    QString fault() const;
    void addClearButton();

    dsl::BlueprintPtr m_blueprint;
    dsl::PropertyDefinition m_input;
    /// Whether the text is YAML, not a string.
    bool m_isYaml;
    QWidget *m_editor;
    Label *m_facts;
    Label *m_error;
    /// A loaded value, which stands for as long as its text is unchanged.
    std::optional<Value> m_loaded;
    QString m_loadedText;
    QString m_rememberedText;
    bool m_isKept = false;
    /// A value was kept, and the user has given it up.
    bool m_isCleared = false;
    QPushButton *m_clear = nullptr;
};

} // namespace cyano::ui
