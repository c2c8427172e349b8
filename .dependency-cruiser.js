// Imports among the pages point one way.
export default {
  forbidden: [
    { name: "no-cycle-of-files", severity: "error", from: {}, to: { circular: true } },
    {
      name: "no-cycle-of-folders",
      severity: "error",
      scope: "folder",
      from: {},
      to: { circular: true },
    },
    {
      name: "shared-knows-no-feature",
      severity: "error",
      from: { path: "/shared/" },
      to: { pathNot: "/shared/" },
    },
  ],
  options: { exclude: "\\.d\\.ts$" },
};
