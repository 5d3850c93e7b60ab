import { askPortfolio } from '../../../workflow/portfolio/ask.js';
import { compareFinalists } from '../../../workflow/portfolio/compare.js';
import { exportAnswer, exportComparison, exportPortfolio } from '../../../workflow/portfolio/exports.js';
import { getHeatMap } from '../../../workflow/portfolio/heat-map.js';
import {
  getPortfolio,
  listCommonFindings,
  listPortfolio,
  listSubprocessors,
} from '../../../workflow/portfolio/overview.js';
import { listQuestions } from '../../../workflow/portfolio/questions.js';
import { endpoint } from '../../api/endpoint.js';
import type { Area } from '../../area.js';
import { file } from '../../route.js';
import { askPage } from './ask-page.js';
import { comparePage } from './compare-page.js';
import { findingsPage, heatMapPage, overviewPage, subprocessorsPage } from './pages.js';

export const portfolio: Area = {
  name: 'Portfolio',
  routes: [
    overviewPage,
    heatMapPage,
    findingsPage,
    subprocessorsPage,
    askPage,
    comparePage,
    file('/portfolio/export', exportPortfolio),
    file('/portfolio/ask/export', exportAnswer),
    file('/portfolio/compare/export', exportComparison),
  ],
  endpoints: [
    endpoint('GET', '/portfolio', getPortfolio),
    endpoint('GET', '/portfolio/assessments', listPortfolio),
    endpoint('GET', '/portfolio/heat-map', getHeatMap),
    endpoint('GET', '/portfolio/findings', listCommonFindings),
    endpoint('GET', '/portfolio/subprocessors', listSubprocessors),
    endpoint('GET', '/portfolio/export', exportPortfolio),
    endpoint('GET', '/portfolio/questions', listQuestions),
    endpoint('GET', '/portfolio/ask', askPortfolio),
    endpoint('GET', '/portfolio/ask/export', exportAnswer),
    endpoint('GET', '/portfolio/compare', compareFinalists),
    endpoint('GET', '/portfolio/compare/export', exportComparison),
  ],
};
