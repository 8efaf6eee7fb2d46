#pragma once

#include "core/blueprint/library/import_chain.h"
#include "core/targets/manager.h"
#include "core/targets/manager/profile.h"
#include "core/targets/target.h"

namespace cyano::manager {

/// A Cloudify Manager. Its `manager()` is never null.
class ManagerTarget : public targets::Target
{
public:
    virtual const Profile &profile() const = 0;
};

using TargetFactory = std::function<std::unique_ptr<targets::Target>()>;

/// It does nothing until it is asked. `imports` serve the blueprints that it compiles. A manager rehearses
/// nothing itself, so `rehearsal` needs `makeLocal`.
std::unique_ptr<ManagerTarget> makeManagerTarget(const Profile &profile, library::ImportOptions imports = {},
                                                 TargetFactory makeLocal = {});

/// For ImportOptions::fetchMissing: copies the plugins and blueprints that the library lacks from the
/// manager, and keeps the blueprints that came from there fresh.
std::function<Result<>(const dsl::ImportRequest &)> fetcherFrom(const Profile &profile);

} // namespace cyano::manager
