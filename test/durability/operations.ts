import { graphql } from '../generated/index.js';

export const SIGHT = graphql(`
  mutation DurableSight($nickname: String!) {
    sight(input: { species: { number: 25 }, nickname: $nickname, level: 5, captured: true }) {
      revision
    }
  }
`);

export const EVOLVE = graphql(`
  mutation DurableEvolve($nickname: String!) {
    evolve(input: { species: 25, nickname: $nickname, into: { number: 26 } }) {
      revision
    }
  }
`);

export const TAKE = graphql(`
  mutation DurableTake {
    takeRecentSightings(first: 1) {
      revision
    }
  }
`);

export const IMPORT = graphql(`
  mutation DurableImport($content: String!) {
    importFile(input: { content: $content }) {
      revision
    }
  }
`);

export const CONTENTS = graphql(`
  query DurableContents {
    exportFile
    trainer {
      revision
    }
  }
`);

export const TAKE_ALL = graphql(`
  mutation DurableTakeAll {
    sightings: takeRecentSightings {
      entries {
        nickname
      }
    }
    captures: takeRecentCaptures {
      revision
      entries {
        nickname
      }
    }
  }
`);
