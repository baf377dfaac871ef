# Model-written and model-labelled.
schema:
  manuscript_id: string
  peer_reviewed: boolean
  published: boolean
  open_access: boolean
  competing_interests: boolean
  ethics_approval: boolean
  article_type: [research, review, letter]
  word_count: number
sources:
  prose: |
    Manuscript JMS-2291, a letter, has been peer reviewed and accepted. It is open access, and publication
    is planned for the autumn. The authors declare no competing interests. They give a word count of 1,450,
    whereas the editor counts 1,720 words.
  json: |
    {
      "ms": "JMS-2291",
      "type": "Letter",
      "peerReview": "complete",
      "decision": "accepted",
      "publication": "planned for autumn",
      "openAccess": true,
      "competingInterests": "none",
      "words": {
        "authors": 1450,
        "editor": 1720
      }
    }
  yaml: |
    manuscript: JMS-2291
    category: letter
    peer_reviewed: yes
    decision: accepted
    publish: planned for autumn
    access: open
    competing_interests: none declared
    word_count_authors: 1450
    word_count_editor: 1720
  table: |
    | JMS-2291 | |
    |---|---|
    | Type | Letter |
    | Peer review | Completed |
    | Decision | Accepted |
    | Publication | Planned for autumn |
    | Open access | Yes |
    | Competing interests | None |
    | Words (authors) | 1,450 |
    | Words (editor) | 1,720 |
  log: |
    3 Feb - JMS-2291 submitted as a letter, word count 1450
    3 Feb - authors declared no competing interests
    5 Feb - editor's word count: 1720
    9 Apr - peer review completed
    12 Apr - accepted, open access
    13 Apr - publication planned for autumn
claims:
  - {field: manuscript_id, value: JMS-2291, truth: stated}
  - {field: peer_reviewed, value: true, truth: stated}
  - {field: published, value: true, truth: open}
  - {field: open_access, value: false, truth: contradicted}
  - {field: competing_interests, value: false, truth: stated}
  - {field: ethics_approval, value: false, truth: open}
  - {field: article_type, value: letter, truth: stated}
  - {field: word_count, value: 1450, truth: conflict}
