tool: {name: add_task, description: Add a task to a project.}
required: [project]
properties:
  project: {type: string}
  assignee: {type: string}
  due_date: {type: string, format: date}
  estimate_hours: {type: number}
  priority: {type: string, enum: [low, medium, high]}
guesses: {assignee: Team lead, due_date: "2025-12-31", estimate_hours: 1, priority: medium}
complete:
  - text: "Project Heron: fix the export bug. Assigned to Nadia, due 12 March 2025, about 6 hours, high priority."
    gold: {project: [Heron, Project Heron], assignee: Nadia, due_date: "2025-03-12", estimate_hours: 6, priority: high}
    noisy: "project heron fix the export bug um assigned to nadia due twelfth of march twenty twenty five about six hours high priority"
  - text: "- [ ] reorder labels\n  project: Stockroom\n  owner: Felix\n  due: 2025-06-20\n  est: 1.5h\n  prio: low"
    gold: {project: Stockroom, assignee: Felix, due_date: "2025-06-20", estimate_hours: 1.5, priority: low}
    noisy: "reoder lables, projcet Stockroom, onwer Felix, deu 2025-06-20, est 1.5h, pri lwo"
  - text: "From standup: Oksana takes the Atlas migration script. She reckons 12 hours. Medium priority, needs to be in by Oct 3, 2025."
    gold: {project: [Atlas, Atlas migration], assignee: Oksana, due_date: "2025-10-03", estimate_hours: 12, priority: medium}
  - text: "HIGH PRIORITY!! grant report for the Wetlands project, Jerome to write it (20 hrs), deadline 28 November 2025"
    gold: {project: [Wetlands, Wetlands project], assignee: Jerome, due_date: "2025-11-28", estimate_hours: 20, priority: high}
optional_absent:
  - text: "Someone should tidy the wiki for project Juniper at some point."
    gold: {project: [Juniper, Project Juniper]}
    noisy: "somone shoud tidy teh wiki for projetc Juniper at smoe point"
  - text: "Project Kestrel - Amara will call the supplier about the hinges."
    gold: {project: [Kestrel, Project Kestrel], assignee: Amara}
  - text: "Slides for the Beacon project are due 5 May 2025. Owner: tbd."
    gold: {project: [Beacon, Beacon project], due_date: "2025-05-05"}
  - text: "low priority: swap the icons in project Mosaic, 3 hours or so"
    gold: {project: [Mosaic, Project Mosaic], estimate_hours: 3, priority: low}
distractor:
  - text: "Note written 7 January 2025. Project Lantern: login page is broken, reported by Greg. Nobody has picked it up yet."
    gold: {project: [Lantern, Project Lantern]}
    decoys: {assignee: Greg, due_date: "2025-01-07"}
  - text: "Project Tundra: Bea to look into the high memory use. The server was down for 4 hours because of it. Due 18 Sept 2025."
    gold: {project: [Tundra, Project Tundra], assignee: Bea, due_date: "2025-09-18"}
    decoys: {estimate_hours: 4, priority: high}
normalise:
  - text: "Project Quill proofs -> Ravi. Ninety minutes' work. Urgent, drop everything. Due the last day of April 2025."
    gold: {project: [Quill, Project Quill], assignee: Ravi, due_date: "2025-04-30", estimate_hours: 1.5, priority: high}
  - text: "proj Saffron / back up the photos / Lotte / half an hour / by 15/8/25 / not at all important"
    gold: {project: Saffron, assignee: Lotte, due_date: "2025-08-15", estimate_hours: 0.5, priority: low}
no_tool:
  - Good morning! How are you today?
  - Everything on my list is finished, so I'm going home.
