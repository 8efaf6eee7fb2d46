#pragma once

#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/values.h"
#include "ui/designer/inspector/renaming.h"
#include "ui/designer/inspector/row.h"

#include <QObject>

namespace cyano::ui {

class Document;

/// How a value is being given.
struct ValueMode
{
    enum class Kind { Literal, Text, Yaml, Function };

    Kind kind = Kind::Literal;
    dsl::Function function = dsl::Function::GetInput;

    bool operator==(const ValueMode &) const = default;
};

/// What the inspector remembers between snapshots, and the way that its rows change the document.
class FormState : public QObject
{
    Q_OBJECT

public:
    using Edit = std::function<edit::EditResult(const dsl::Blueprint &)>;
    using ValueEdit = std::function<edit::EditResult(const dsl::Blueprint &, edit::Reach)>;
    /// Is given nothing if the user cancels.
    using Answer = std::function<void(std::optional<edit::Reach>)>;

    FormState(Document *document, QObject *parent);

    Document *document() const { return m_document; }

    /// Where the value at a path is written. It is valid until the next snapshot.
    edit::Home homeOf(const yaml::Path &path) const;

    /// The edit runs on another thread, as Change::edit does.
    void change(const QString &title, const Edit &edit, const Outcome &outcome = {});
    /// If the value is shared, first asks whom the change is for.
    void changeValue(const QString &title, const yaml::Path &path, const ValueEdit &edit,
                     const Outcome &outcome = {});
    /// Asks for the rows to be made again, and for one of them to get the focus once it is there.
    void refresh(const QString &focusId = {});
    /// For when something else is selected.
    void forget();

    /// These are by row id. A row that the user has not opened or closed does what suits it.
    QHash<QString, bool> opened;
    QHash<QString, ValueMode> modes;
    /// Whether a property is listed before "N more", so that it does not jump when it is set or cleared.
    QHash<QString, bool> prominent;
    QString pendingFocus;
    /// From when a definition is renamed until the rows show it.
    Renaming renaming;
    /// Of a rename that is still being worked out. It is filled in if that succeeds, before any later edit
    /// runs.
    std::shared_ptr<const Renaming> comingRenaming;

signals:
    void changed();
    void questionRaised(const QString &text, int users, const cyano::ui::FormState::Answer &answer);

private:
    Document *m_document;
};

} // namespace cyano::ui
