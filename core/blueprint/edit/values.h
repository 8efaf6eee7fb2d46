#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/yaml/fragment.h"
#include "core/blueprint/yaml/path.h"

namespace cyano::edit {

yaml::Path nodePath(const QString &node);

/// Who else would see a change to a value, because of an anchor or a `<<`.
struct Sharing
{
    /// The innermost anchor that the value is under.
    QString anchor;
    /// Every path that has the value, those under `dsl_definitions` aside.
    QList<yaml::Path> users;

    bool isShared() const { return users.size() > 1; }
};

/// The value need not exist yet.
Sharing sharingOf(const yaml::Document &document, const yaml::Path &path);

enum class Reach { OnlyHere, AllUsers };

/// As yaml::setValue, but a new section, or a new key of a node, goes where people usually put it.
Result<TextEdits> putValue(const yaml::Document &document, const yaml::Path &path,
                           const yaml::Fragment &value);

using PathEdit = std::function<Result<TextEdits>(const yaml::Document &, const yaml::Path &)>;

/// Makes any edit of a value reach all its users, or no other.
Result<TextEdits> editValue(const yaml::Document &document, const yaml::Path &path, Reach reach,
                            const PathEdit &edit);

Result<TextEdits> assignValue(const yaml::Document &document, const yaml::Path &path,
                              const yaml::Fragment &value, Reach reach = Reach::OnlyHere);

/// Removes a value, and with it a `properties:` or the like that would be left empty.
Result<TextEdits> unsetValue(const yaml::Document &document, const yaml::Path &path,
                             Reach reach = Reach::OnlyHere);

/// `web_host_image` for that node's `image` if `image` is taken, and so on, as the value's file would write
/// it.
QString suggestInputName(const dsl::Blueprint &blueprint, const yaml::Path &path);

/// Declares an input whose default is the value, or the property's default, and puts a `get_input` in its
/// place.
Result<TextEdits> promoteToInput(const yaml::Document &document, const yaml::Path &path, const QString &name,
                                 const dsl::PropertyDefinition &property = {}, Reach reach = Reach::OnlyHere);

} // namespace cyano::edit
