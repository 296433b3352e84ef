import { graphql } from '../generated/index.js';

export const SpeciesPage = graphql(`
  query SpeciesPage($region: Region, $after: String) {
    allSpecies(filter: { region: $region }, first: 2, after: $after) {
      edges {
        cursor
        node {
          id
          name
          caught
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

export const Me = graphql(`
  query Me {
    trainer {
      id
      name
      revision
    }
  }
`);

export const Rename = graphql(`
  mutation Rename($name: String!) {
    renameTrainer(name: $name) {
      trainer {
        id
        name
        revision
      }
    }
  }
`);

export const Catch = graphql(`
  mutation Catch($name: String!) {
    sight(input: { species: { name: $name }, captured: true }) {
      pokemon {
        id
        species {
          id
          caught
        }
      }
      revision
    }
  }
`);

export const Changes = graphql(`
  subscription Changes($after: Int) {
    changes(after: $after) {
      revision
      activity {
        summary
      }
      pokemon {
        id
        species {
          id
          caught
        }
      }
      removedIds
      trainer {
        id
        name
        revision
      }
    }
  }
`);
